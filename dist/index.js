'use strict';
const __module_url = require('url').pathToFileURL(__filename).href;
"use strict";

// src/index.ts
var import_main = require("./main.js");
void (0, import_main.main)();
