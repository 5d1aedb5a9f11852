const PATHS = {
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  erase: "M9 5h11v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  keyboard: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h.01M18 10h.01M8 14h8",
  left: "M15 6l-6 6 6 6",
  more: "M4 12a1 1 0 102 0 1 1 0 00-2 0zM11 12a1 1 0 102 0 1 1 0 00-2 0zM18 12a1 1 0 102 0 1 1 0 00-2 0z",
  out: "M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5",
  right: "M9 6l6 6-6 6",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  expanded?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, expanded, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      data-removes={icon === "close" || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Logo() {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  return <img src={icon?.href} alt="" width="28" height="28" />;
}
