/** A sickle around a leaf. */
export default 'M3 22l5-6C3 10 8 2 16 2c-5 3-7 8-4 12l-4 2M14 19c-1-6 2-9 8-10 1 6-2 10-8 10zM12.5 21l6-7.5';
