// The suites assert Spanish, whatever the machine's locale. Each support file imports this one, so it
// also holds for a file that is run alone. tests/cli/english.test.mjs covers English.

process.env.GREENGAMES_IDIOMA = "es";
