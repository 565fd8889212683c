/** A charm, wrapped and hung on a cord. */
export default 'M12 7l7 7.5-7 7.5-7-7.5zM7 12.5l9 5M17 12.5l-9 5M12 7C7 4 9 2 12 2s5 2 0 5';
