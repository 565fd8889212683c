/** A triangle in a warding circle. */
export default 'M12 2a10 10 0 1 0 .01 0M12 22 3.34 7h17.32zM12 10.5a1.5 1.5 0 1 0 .01 0';
