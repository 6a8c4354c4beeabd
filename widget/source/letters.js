/**
 * Checkers and steps are written a letter each. The letter is a point, from A as 0 (off) to Z as
 * 25 (the bar). A capital is one of the viewer's checkers, or a step with the higher die.
 */

export const OFF = 0;
export const BAR = 25;

/** @type {(point: number, capital: boolean) => string} */
export const letterOf = (point, capital) => String.fromCharCode(point + (capital ? 65 : 97));

/** @type {(letter: string) => number} */
export const pointOf = (letter) => (letter.charCodeAt(0) % 32) - 1;

/** @type {(letter: string) => boolean} */
export const isCapital = (letter) => letter < "a";

/** @type {(letters: string, letter: string) => number} */
export const count = (letters, letter) => letters.split(letter).length - 1;
