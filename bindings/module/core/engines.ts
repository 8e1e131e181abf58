/** The oldest browsers that run the module. The build targets them, and a test holds it to them. */
export const OLDEST_BROWSERS = { Chrome: '100', Firefox: '104', Safari: '16.4' };
