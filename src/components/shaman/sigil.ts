/** An antlered drum. */
export default 'M12 9a6.5 6.5 0 1 0 .01 0M12 9v13M5.5 15.5h13M9 9.5 5 5V2M5 5H2M7 7.2 9 4M15 9.5 19 5V2M19 5h3M17 7.2 15 4';
