// Imported before any schema is made. Most schemas are used once, and compiling one costs more than it saves.
import * as z from 'zod';

z.config({ jitless: true });
