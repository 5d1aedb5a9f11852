import { SOURCES } from "../../generated/later-catalogue";
import { describe } from "../../protocol";
import { type Closable, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { appFile, release } from "../engine/files";
import { notify } from "../state/notices";
import { download } from "../text/export";
import { anyOf } from "../text/format";
import { tr, trc } from "../text/messages";

function Link({ to, children }: { to: string; children: string }) {
  return (
    <a href={to} target="_blank" rel="noopener">
      {children}
    </a>
  );
}

async function saveLicences(): Promise<void> {
  try {
    download("wordsieve-licences.txt", new TextDecoder().decode(await appFile("licences.txt")));
  } catch (error) {
    notify(describe(error));
  }
}

function Methods() {
  return (
    <p>
      {tr("The coverage problem and its random method are by {author}.", {
        author: <Link to="https://bytepawn.com/">Marton Trencseni</Link>,
      })}{" "}
      {tr("The positional, dual-list and clustered strategies are by {author}.", {
        author: <Link to="https://github.com/jason-chao/wordle-solver">Jason Chao</Link>,
      })}{" "}
      {tr("The published optima are by {author}.", {
        author: <Link to="https://github.com/alex1770/wordle">Alex Selby</Link>,
      })}{" "}
      {tr("Built with {pyodide}, {numpy} and {preact}.", {
        pyodide: <Link to="https://pyodide.org/">Pyodide</Link>,
        numpy: <Link to="https://numpy.org/">NumPy</Link>,
        preact: <Link to="https://preactjs.com/">Preact</Link>,
      })}
    </p>
  );
}

export function AboutDialog({ onClose }: Closable) {
  return (
    <Dialog title={tr("About Wordsieve")} onClose={onClose}>
      <p>
        {tr(
          "Wordsieve finds the best next guess, and words that cover the alphabet. It runs Python in your browser, and sends nothing anywhere. It is free: the code is under the MIT licence, and the word lists under the licences below, among them CC BY-SA and the MPL. It is not affiliated with The New York Times.",
        )}
      </p>
      <p class="row links">
        {(!release.single || release.site) && (
          <Link to={`${release.single ? release.site : ""}manual/guide.html`}>
            {tr("The manual")}
          </Link>
        )}
        {release.source && <Link to={release.source}>{tr("The source code")}</Link>}
      </p>
      <p>
        {tr(
          "{proven} means that the search ruled out everything better, and {estimate} marks a figure from a formula. A figure with neither mark comes from the best plan that was found.",
          {
            proven: <b>{trc("the mark on a figure that is proven", "Proven")}</b>,
            estimate: <b>{trc("a noun: the mark on a figure from a formula", "estimate")}</b>,
          },
        )}
      </p>
      {release.single && (
        <p>
          {tr(
            "This single file holds the English games, Primel and Nerdle. Add other languages as your own lists.",
          )}
        </p>
      )}
      <h3>{tr("Your data")}</h3>
      <p>
        {tr(
          "Your game, settings and lists stay in this browser. Safari clears them after seven days without a visit, unless you add Wordsieve to your home screen.",
        )}{" "}
        {tr("Wordsieve needs {browsers} or later.", { browsers: anyOf(release.oldest) })}
      </p>
      <h3>{tr("Languages")}</h3>
      <p>{tr("A model made the translations, and no native speaker has checked them.")}</p>
      <h3>{tr("Methods")}</h3>
      <Methods />
      <h3>{tr("Word lists")}</h3>
      <ul class="credits">
        {SOURCES.map(({ gives, package: name, licence }) => (
          <li key={name}>
            {gives}.{" "}
            <span class="muted">
              {name}, {licence}
            </span>
          </li>
        ))}
      </ul>
      <Button onClick={saveLicences}>{tr("Save all licence texts")}</Button>
    </Dialog>
  );
}
