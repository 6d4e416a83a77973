// @ts-check
// What a table says about who is there, and whom it is waiting for. It uses no DOM.

/** @import { Frame } from "../board/types.js" */
/** @import { Sight } from "./types.js" */

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * Why the game cannot go on without some of these seats, or "".
 * @type {(sight: Sight, seats: number[]) => string}
 */
export function absence({ room, frame, you }, seats) {
  const free = seats.filter((seat) => room.seats[seat].isFree).map((seat) => frame?.seats[seat].name ?? "");
  const away = seats
    .filter((seat) => room.seats[seat].isAway && seat !== you.seat)
    .map((seat) => room.seats[seat].person);
  if (free.length) return `Waiting for someone to play ${listed(free)}. The host can give a seat to a bot.`;
  return away.length ? `Waiting for ${listed(away)}, who ${away.length > 1 ? "are" : "is"} away.` : "";
}

/**
 * For a list of games or tables.
 * @param {Sight} sight
 */
export const playersOf = ({ room, frame, you }) =>
  room.seats
    .flatMap(({ person, bot }, seat) => {
      const who = seat === you.seat ? "You" : person;
      return frame ? `${who || `${bot} bot`} (${frame.seats[seat].name})` : who || [];
    })
    .join(", ");

/**
 * The frame with its people in it.
 * @type {(frame: Frame, sight: Sight) => Frame}
 */
export function peopled(frame, sight) {
  const { room, you, result } = sight;
  const seats = frame.seats.map((seat, number) => {
    const { person, isFree, isAway, bot } = room.seats[number];
    const isOwn = number === you.seat;
    const who = isOwn ? "You" : isFree ? "Free seat" : person || `Bot: ${bot}`;
    const away = isAway && !isOwn && !result;
    return { ...seat, isOwn, isAway: away, person: who, standing: away ? "Away" : seat.standing };
  });
  const active = seats.flatMap(({ active }, number) => (active ? [number] : []));
  const status = (!result && !frame.moves.length && absence(sight, active)) || frame.status;
  return { ...frame, seats, status };
}
