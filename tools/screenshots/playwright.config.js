// `npm run screenshots` runs the one spec in this folder.
import base from "../../playwright.config.js";

export default { ...base, testDir: ".", projects: [{ name: "v14", use: { generation: 14 } }], workers: 1 };
