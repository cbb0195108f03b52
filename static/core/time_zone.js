// Telling the server the table's time zone, so that "today" means the same to both.

document.cookie = `scorebook-utc-offset=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;
