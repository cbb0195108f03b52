// Telling the server the table's time zone, so that "today" means the same to both.

const minutes = -new Date().getTimezoneOffset();
document.cookie = `scorebook-utc-offset=${minutes}; path=/; max-age=31536000; samesite=lax`;
