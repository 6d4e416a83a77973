import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../board/camera.js";

// A scene of 1,000 units in 250 pixels, with targets of 10 pixels.
function cameraOn(action = {}) {
  const camera = new Camera();
  camera.window = { width: 250, height: 250 };
  const follow = ({ focus = null, targets = [], moved = [] }) =>
    camera.follow({ scene: { width: 1000, height: 1000, focus }, targets, moved, radius: 20 });
  follow(action);
  return { camera, follow };
}

test("a small picture shows the game's focus, widened to hold every target, and a large one shows all", () => {
  const { camera, follow } = cameraOn({ focus: [0, 0, 250, 250] });
  assert.deepEqual([camera.scale, camera.centre], [4, { x: 125, y: 125 }]);
  follow({ focus: [0, 0, 250, 250], targets: [[460, 0, 40, 40]] });
  assert.deepEqual([camera.scale, camera.centre], [2, { x: 250, y: 250 }]);
  camera.window = { width: 600, height: 600 };
  follow({ focus: [0, 0, 250, 250] });
  assert.equal(camera.zoomed, false);
});

test("a pinch keeps the point between the fingers, and stops at the edges and at both ends of the scale", () => {
  const { camera } = cameraOn();
  camera.move(2, { x: 50, y: 0 });
  assert.deepEqual([camera.scale, camera.centre], [2, { x: 600, y: 500 }]);
  camera.move(1, { x: 0, y: 0 }, { x: 1000, y: -1000 });
  assert.deepEqual(camera.centre, { x: 250, y: 750 });
  camera.move(100);
  assert.ok(camera.scale * 10 >= 44 && camera.scale * 10 < 88);
  camera.move(0.001);
  assert.deepEqual([camera.scale, camera.centre], [1, { x: 500, y: 500 }]);
});

test("the reader's own scale stays, and the camera pans no further than it must", () => {
  const { camera, follow } = cameraOn();
  camera.move(4);
  follow({ focus: [0, 0, 900, 900], moved: [[700, 480, 40, 40]] });
  assert.deepEqual([camera.scale, camera.centre], [4, { x: 615, y: 500 }]);
  const apart = [0, 600, 960].map((left) => [left, 480, 40, 40]);
  follow({ targets: apart });
  assert.deepEqual(camera.centre, { x: 615, y: 500 });
});

test("a turn's targets are found, although a stray one is in sight where the last player moved", () => {
  const { camera, follow } = cameraOn();
  camera.move(4);
  const crowd = [80, 130, 180].map((left) => [left, 180, 40, 40]);
  follow({ moved: [[780, 780, 40, 40]], targets: [...crowd, [720, 720, 40, 40]] });
  assert.deepEqual(camera.centre, { x: 200, y: 200 });
});
