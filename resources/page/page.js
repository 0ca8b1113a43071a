// Plays a lesson whose pictures were drawn beforehand. Words only ever go in as text.

/**
 * @typedef {{name: string, pieces: number[]}} Angle
 * @typedef {{title: string, note: string, aspect: number, angles: Angle[]}} Panel
 * @typedef {{place: string, skipped: string, sentence: string, mood: number, line: number,
 *            figures: string[][], panels: Panel[]}} Shot
 * @typedef {{pieces: string[], shots: Shot[]}} Film
 * @typedef {{title: string, text: string[], question: string[], answer: string[], remarks: string[],
 *            listing: {words: string, fresh: boolean}[], code: {id: number, words: string}[],
 *            opening: number, revealed: number, film: string}} Slide
 */

/** @type {(id: string) => HTMLElement} */
const part = id => document.getElementById(id);
/** @type {{title: string, words: Record<string, string>, slides: Slide[]}} */
const { words, slides } = JSON.parse(part("lesson").textContent);

const moods = ["accent", "active", "good", "bad"];
const icons = { play: "M8 5v14l11-7z", rewind: "M16 5v14L5 12z", pause: "M7.5 6v12h2V6zM14.5 6v12h2V6z" };
const secondsForAStep = 1.2;

const state = { slide: 0, shot: 0, angle: 0, asking: false, /** 1, -1, or 0 at rest. */ direction: 0, timer: 0 };
/** @type {Film} */
let film = { pieces: [], shots: [] };

/** @type {(tag: string, text?: string, className?: string) => HTMLElement} */
function element(tag, text = "", className = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** @type {(id: string, paragraphs: string[]) => void} */
function write(id, paragraphs) {
    part(id).replaceChildren(...paragraphs.map(paragraph => element("p", paragraph)));
}

/** @type {(id: string, lines: {words: string}[], marked: (line: any) => boolean) => void} */
function list(id, lines, marked) {
    part(id).hidden = lines.length === 0;
    part(id).firstElementChild.textContent = words[id];
    part(id).lastElementChild.replaceChildren(...lines.map(line => element("li", line.words, marked(line) ? "marked" : "")));
}

/** A disabled button would lose the keyboard. @type {(id: string, usable: boolean) => void} */
function offer(id, usable) {
    part(id).setAttribute("aria-disabled", String(!usable));
}

/** @type {(packed: string) => Promise<Film>} */
function unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @type {(panel: Panel) => HTMLElement} */
function makeFigure(panel) {
    const figure = element("figure", "", "card");
    const angles = element("div", "", "angles");
    angles.hidden = panel.angles.length < 2;
    panel.angles.forEach((angle, index) => {
        angles.appendChild(element("button", angle.name)).addEventListener("click", () => look(index));
    });
    figure.append(element("figcaption"), element("div", "", "picture"), element("p"), angles);
    figure.firstElementChild.hidden = !angles.hidden;
    return figure;
}

/** @type {(figure: HTMLElement, panel: Panel) => void} */
function fillFigure(figure, panel) {
    const [caption, picture, note, angles] = figure.children;
    const chosen = state.angle % panel.angles.length;
    const source = panel.angles[chosen].pieces.map(place => film.pieces[place]).join("");
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    svg.querySelector("title").textContent = panel.title;
    svg.setAttribute("role", "img");
    figure.classList.toggle("flat", panel.aspect > 2);
    figure.style.setProperty("--aspect", String(panel.aspect));
    caption.textContent = panel.title;
    picture.replaceChildren(svg);
    note.textContent = panel.note;
    [...angles.children].forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
}

function showWords() {
    const slide = slides[state.slide];
    write("answer", state.asking ? [] : slide.answer);
    part("next").textContent = state.asking ? words.reveal : words.next;
    part("slides").hidden = slides.length === 1 && slide.question.length === 0;
    offer("next", state.asking || state.slide + 1 < slides.length);
    offer("previous", state.slide > 0);
}

/** @type {(index: number) => void} */
function showShot(index) {
    const slide = slides[state.slide];
    state.shot = Math.max(0, Math.min(index, film.shots.length - 1));
    const shot = film.shots[state.shot];
    if (!shot) {
        return;
    }
    // Stepping on by hand gives the answer away just as well.
    if (state.asking && state.shot >= slide.revealed && slide.revealed > slide.opening) {
        state.asking = false;
        showWords();
    }
    if (part("panels").children.length !== shot.panels.length) {
        part("panels").replaceChildren(...shot.panels.map(makeFigure));
    }
    shot.panels.forEach((panel, place) => fillFigure(part("panels").children[place], panel));
    list("code", slide.code, line => line.id === shot.line);
    part("figures").hidden = shot.figures.length === 0;
    part("figures").replaceChildren(...shot.figures.map(([value, label]) => {
        const pair = element("div");
        pair.append(element("dt", label), element("dd", value));
        return pair;
    }));
    for (const id of ["sentence", "place", "skipped"]) {
        part(id).textContent = shot[id];
    }
    part("sentence").style.setProperty("--mood", `var(--${moods[shot.mood]})`);
    part("transport").hidden = shot.place === "" && shot.sentence === "";
    part("controls").hidden = film.shots.length === 1;
    Object.assign(part("timeline"), { max: film.shots.length - 1, value: state.shot });
    part("timeline").setAttribute("aria-valuetext", shot.place);
    offer("back", state.shot > 0);
    offer("forward", state.shot + 1 < film.shots.length);
}

/** @type {(angle: number) => void} */
function look(angle) {
    state.angle = angle;
    showShot(state.shot);
}

/** @type {(direction: number) => void} */
function move(direction) {
    clearTimeout(state.timer);
    state.direction = film.shots[state.shot + direction] ? direction : 0;
    for (const [id, own] of [["play", 1], ["rewind", -1]]) {
        const name = state.direction === own ? "pause" : id;
        part(id).querySelector("path").setAttribute("d", icons[name]);
        part(id).setAttribute("aria-label", part(id).title = words[name]);
    }
    if (state.direction !== 0) {
        state.timer = setTimeout(() => {
            showShot(state.shot + direction);
            move(direction);
        }, 1000 * secondsForAStep / Number(part("speed").value));
    }
}

/** On a phone the pictures lie below the words, where a step would go unseen. */
function showPictures() {
    const first = part("panels").firstElementChild;
    if (first?.getBoundingClientRect().bottom > part("stage").getBoundingClientRect().bottom) {
        first.scrollIntoView({ block: "start" });
    }
}

/** Starts from the other end, if there is nowhere to go. @type {(direction: number) => void} */
function togglePlaying(direction) {
    if (state.direction === direction) {
        move(0);
        return;
    }
    const onward = film.shots[state.shot + direction] !== undefined;
    showShot(onward ? state.shot + direction : direction > 0 ? 0 : Infinity);
    showPictures();
    move(direction);
}

/** @type {(index: number) => void} */
function stepTo(index) {
    move(0);
    showShot(index);
    showPictures();
}

/** @type {(index: number) => Promise<void>} */
async function turnTo(index) {
    const slide = slides[index];
    if (!slide) {
        return;
    }
    move(0);
    film = { pieces: [], shots: [] };
    Object.assign(state, { slide: index, shot: slide.opening, angle: 0, asking: slide.question.length > 0 });
    part("stage").setAttribute("aria-busy", "true");
    part("chooser").selectedIndex = index;
    part("title").textContent = slide.title;
    for (const id of ["text", "question", "remarks"]) {
        write(id, slide[id]);
    }
    list("listing", slide.listing, line => line.fresh);
    showWords();
    part("stage").scrollTop = part("beside").scrollTop = 0;
    if (!("DecompressionStream" in window)) {
        part("sentence").textContent = words.oldBrowser;
        return;
    }
    const unpacked = await unpack(slide.film);
    if (state.slide === index) {
        film = unpacked;
        part("panels").replaceChildren();
        showShot(state.asking ? slide.opening : slide.revealed);
        part("stage").setAttribute("aria-busy", "false");
    }
}

function next() {
    if (state.asking) {
        state.asking = false;
        showWords();
        move(0);
        showShot(slides[state.slide].revealed);
        part("answer").scrollIntoView({ block: "nearest" });
    } else {
        turnTo(state.slide + 1);
    }
}

function previous() {
    turnTo(state.slide - 1);
}

const back = () => stepTo(state.shot - 1);
const forward = () => stepTo(state.shot + 1);

for (const control of document.querySelectorAll("[data-words]")) {
    control.setAttribute("aria-label", control.title = words[control.dataset.words]);
}
// The first hint is for turning slides.
part("keys").textContent = words.keys.split(" · ").slice(slides.length > 1 ? 0 : 1).join(" · ");
part("chooser").append(...slides.map((slide, index) => element("option", `${index + 1} / ${slides.length} · ${slide.title}`)));
part("chooser").addEventListener("change", event => turnTo(event.target.selectedIndex));
part("timeline").addEventListener("input", event => stepTo(Number(event.target.value)));
const actions = { previous, next, back, forward, play: () => togglePlaying(1), rewind: () => togglePlaying(-1) };
for (const [id, action] of Object.entries(actions)) {
    part(id).addEventListener("click", action);
}

// A click leaves the keys with the lesson; Tab still reaches every control.
addEventListener("click", event => event.detail > 0 && event.target.closest("button, input")?.blur());

addEventListener("keydown", event => {
    // A single slide has no others to turn to, so all four arrows step.
    const alone = part("slides").hidden;
    const action = {
        ArrowRight: alone ? forward : next, PageDown: alone ? forward : next,
        ArrowLeft: alone ? back : previous, PageUp: alone ? back : previous,
        ArrowDown: forward, ArrowUp: back,
        Home: () => stepTo(0), End: () => stepTo(Infinity),
        " ": () => togglePlaying(event.shiftKey ? -1 : 1),
        v: () => look(state.angle + 1), V: () => look(state.angle + 1)
    }[event.key];
    const claimed = event.key === " " ? event.target.matches("button, select") : event.target.matches("select, input");
    if (action && !claimed && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        action();
    }
});

/** @type {Touch | undefined} */
let touched;
// On a page that has been zoomed into, a finger pans.
visualViewport.addEventListener("resize", () => part("stage").classList.toggle("zoomed", visualViewport.scale > 1.05));
part("stage").addEventListener("touchstart", event => {
    touched = event.touches.length === 1 && !part("stage").matches(".zoomed") ? event.touches[0] : undefined;
}, { passive: true });
part("stage").addEventListener("touchend", event => {
    const across = touched ? event.changedTouches[0].clientX - touched.clientX : 0;
    if (Math.abs(across) > 60 && Math.abs(across) > 2 * Math.abs(event.changedTouches[0].clientY - touched.clientY)) {
        (across < 0 ? next : previous)();
    }
});

turnTo(0);
