/** The order as far as it tells games apart: in draw 1 both are the same. @param {number} draw @param {string} order */
export const orderThatCounts = (draw, order) => (draw > 1 ? order : "");
