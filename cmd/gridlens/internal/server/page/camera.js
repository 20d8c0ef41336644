// The viewfinder. Browsers allow a live camera only on this machine or over HTTPS; elsewhere the file picker has one.

import * as api from "./api.js";
import { dialog, pick } from "./dialogs.js";
import { button, h, render } from "./dom.js";

/** The longer side of the frames that are judged, in pixels, and the pause between them, in milliseconds. */
const frameSide = 1280, pause = 150;

/** @type {Record<Direction, string>} */
const sideNames = { up: "top", right: "right", down: "bottom", left: "left" };

/** @type {(aim: Aim) => [Tone, string]} */
function adviceOn({ outline, cut, hidden, blurred }) {
  if (!outline) return ["note", "Point the camera at the whole board, and hold still."];
  if (cut) return ["warn", `The board is cut off at the ${cut.map((side) => sideNames[side]).join(" and the ")}. Move back a little.`];
  if (blurred) return ["warn", "The board is blurred or small. Hold still, or come nearer."];
  if (hidden) return ["warn", "Glare or a finger hides part of the board. Tilt the page, or move away from the lamp."];
  return ["good", "The board is in sight. Take the photo."];
}

/**
 * @param {HTMLVideoElement} video
 * @param {number} scale
 * @returns {Promise<Blob | null>}
 */
function still(video, scale) {
  const canvas = Object.assign(document.createElement("canvas"), { width: video.videoWidth * scale, height: video.videoHeight * scale });
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}

/** @param {(files: File[]) => void} use */
export async function takePhoto(use) {
  if (!navigator.mediaDevices) return pick(use, true);
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true }), finder = document.createElement("div");
  /** @type {(advice: [Tone, string], outline?: Point[]) => void} */
  const show = ([tone, text], outline) => render(finder, [
    h("div.viewfinder", {}, video, h("svg", { viewBox: `0 0 ${video.videoWidth} ${video.videoHeight}`, "aria-hidden": true }, outline && h(`polygon.${tone}`, { points: outline.join(" ") }))),
    h("div", { role: "status" }, h(`p.notice.${tone}`, {}, text)),
  ]);
  show(["note", "Starting the camera…"]);
  let open = true;
  /** @type {(close: (answer: string) => void) => Promise<void>} */
  const shoot = async (close) => {
    const photo = await still(video, 1);
    if (photo) use([new File([photo], "photo.jpg")]);
    if (photo) close("");
  };
  const closed = dialog("Take a photo", (close) => [finder, h("div.row.actions", {},
    button("Take the photo", () => shoot(close), { style: "primary" }),
    button("Use the camera app", () => {
      close("");
      pick(use, true);
    }),
    button("Cancel", () => close("")))]).then(() => (open = false));
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 4096 } } }).catch(() => undefined);
  if (!stream) return show(["warn", "There is no camera, or this page may not use it. Press Use the camera app."]);
  closed.then(() => stream.getTracks().forEach((track) => track.stop()));
  await Object.assign(video, { srcObject: stream }).play().catch(() => undefined);
  while (open) {
    const scale = Math.min(1, frameSide / Math.max(video.videoWidth, video.videoHeight)), frame = await still(video, scale);
    const aim = frame && (await api.aim(frame).catch(() => undefined));
    show(aim ? adviceOn(aim) : ["note", "The picture cannot be judged just now."], aim?.outline?.map(([x, y]) => [x / scale, y / scale]));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
