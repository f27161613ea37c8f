// Narrows the index to the rows that hold every word typed. index.html?q=words opens with a search.
const box = document.getElementById("search");
const rows = [...document.querySelectorAll("tr[data-words]")].map((row) => ({
    row,
    text: `${[...row.cells].map((cell) => cell.textContent).join(" ")} ${row.dataset.words} ${row.dataset.columns}`.toLowerCase(),
}));

function search() {
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const { row, text } of rows) {
        row.hidden = !words.every((word) => text.includes(word));
        const columns = row.hidden || !words.length ? [] : row.dataset.columns.split(" ");
        const found = columns.filter((column) => words.some((word) => column.toLowerCase().includes(word)));
        row.querySelector(".found").textContent = found.slice(0, 6).join(", ");
    }
    for (const section of document.querySelectorAll("section"))
        section.hidden = !section.querySelector("tr:not([hidden])");
    document.getElementById("map").hidden = words.length > 0;
    document.getElementById("none").hidden = rows.some(({ row }) => !row.hidden);
}

box.value = new URLSearchParams(location.search).get("q") ?? box.value;
box.addEventListener("input", search);
search();
