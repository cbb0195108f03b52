// The checked scripts use nothing of site.js. They only load it.
export {};
