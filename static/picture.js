// The result as a picture. The browser draws it, because it can shape names in any script.

const WIDTH = 360;
const MARGIN = 14;
const SCALE = 3;

const result = document.getElementById("result");
const chart = result.querySelector("svg");
const { width: chartWidth, height: chartHeight } = chart.viewBox.baseVal;
const standings = [...result.querySelectorAll("li")];
const page = getComputedStyle(document.body);
const colour = (name) => page.getPropertyValue(name);

const canvas = document.createElement("canvas");
const height = 84 + chartHeight + 30 * standings.length + 18;
Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
const pen = canvas.getContext("2d");

function write(text, x, y, { size, weight = 400, fill, align = "left", room }) {
  Object.assign(pen, { font: `${weight} ${size}px ${page.fontFamily}`, fillStyle: fill, textAlign: align });
  pen.fillText(text, x, y, room);
}

function drawChart() {
  for (const shape of chart.querySelectorAll("polyline, path")) {
    const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(shape);
    Object.assign(pen, { strokeStyle: stroke, lineWidth: parseFloat(strokeWidth), lineJoin: "round" });
    pen.setLineDash(strokeDasharray.split(",").map(parseFloat).filter(Boolean));
    pen.stroke(new Path2D(shape.getAttribute("d") ?? `M${shape.getAttribute("points")}`));
  }
  for (const label of chart.querySelectorAll("text")) {
    const { fill, fontSize, fontWeight, textAnchor } = getComputedStyle(label);
    const [x, y] = ["x", "y"].map((name) => Number(label.getAttribute(name)));
    const align = textAnchor === "middle" ? "center" : textAnchor;
    write(label.textContent, x, y, { size: parseFloat(fontSize), weight: fontWeight, fill, align, room: chartWidth - x });
  }
}

pen.scale(SCALE, SCALE);
pen.fillStyle = colour("--paper");
pen.fillRect(0, 0, WIDTH, height);
pen.fillStyle = colour("--bar");
pen.fillRect(0, 0, WIDTH, 72);
const room = WIDTH - 2 * MARGIN;
write(result.querySelector("h2").textContent, MARGIN, 34, { size: 22, weight: 700, fill: "#fff", room });
write(result.querySelector(".note").textContent, MARGIN, 57, { size: 13, fill: "#dcebe3", room });
pen.translate((WIDTH - chartWidth) / 2, 80);
drawChart();
pen.translate((chartWidth - WIDTH) / 2, chartHeight);
for (const [index, { children: [name, total] }] of standings.entries()) {
  const style = { size: 18, fill: colour(name.textContent.startsWith("1.") ? "--gold" : "--ink") };
  write(name.textContent, MARGIN, 30 * (index + 1), { ...style, room: room - 80 });
  write(total.textContent, WIDTH - MARGIN, 30 * (index + 1), { ...style, weight: 700, align: "right" });
}

canvas.toBlob((picture) => {
  const link = document.getElementById("save-picture");
  Object.assign(link, { href: URL.createObjectURL(picture), download: result.dataset.name, hidden: false });
  // Browsers inside chat apps ignore that download, but let an image be saved.
  const fallback = document.getElementById("picture");
  fallback.append(Object.assign(new Image(), { src: link.href, alt: result.querySelector("figcaption").textContent }));
  fallback.hidden = false;
});
