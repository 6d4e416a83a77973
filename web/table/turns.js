// @ts-check
// Whether it is this screen's turn, for the tab's title and a sound. It uses no DOM.

export class Turns {
  isOwn = false;

  /**
   * Returns whether the turn has just come. It lasts while the dice of one's own throw are rolling.
   * @param {import("./types.js").Sight} sight
   */
  begins({ frame, you: { seat }, clock, room }) {
    const was = this.isOwn;
    if (!frame || seat === null || frame.over) this.isOwn = false;
    else if (room.undo.length) this.isOwn = !room.undo.includes(seat);
    else if (clock.seats.includes(seat) && !clock.running && !clock.count) this.isOwn = true;
    else this.isOwn = frame.moves.length > 0 || (was && frame.seats[seat].active);
    return this.isOwn && !was;
  }
}
