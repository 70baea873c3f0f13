// Tells VS Code how to start `greengames depurar --dap`. The debugger is all in that command.

const path = require("node:path");
const vscode = require("vscode");

const ARGUMENTS = ["depurar", "--dap"];
const IS_WINDOWS = process.platform === "win32";

/**
 * The command of the project's own package, whose engine its recordings were made with, or else
 * the one that is installed for the whole machine.
 * @param {vscode.DebugSession} session
 */
function createDebugAdapterDescriptor({ workspaceFolder, configuration }) {
  const cwd = workspaceFolder?.uri.fsPath ?? process.cwd();
  try {
    const paths = [path.resolve(cwd, configuration.juego ?? ""), cwd];
    const about = require.resolve("greengames/package.json", { paths });
    const main = path.join(path.dirname(about), require(about).bin.greengames);
    // A plain "node" would mean the editor's own, which cannot start an ES module.
    const [node, ...first] = IS_WINDOWS ? ["node.exe"] : ["/usr/bin/env", "node"];
    return new vscode.DebugAdapterExecutable(node, [...first, main, ...ARGUMENTS], { cwd });
  } catch {
    const command = IS_WINDOWS ? "greengames.cmd" : "greengames";
    return new vscode.DebugAdapterExecutable(command, ARGUMENTS, { cwd });
  }
}

/** @param {vscode.ExtensionContext} context */
exports.activate = ({ subscriptions }) => {
  const factory = { createDebugAdapterDescriptor };
  subscriptions.push(vscode.debug.registerDebugAdapterDescriptorFactory("greengames", factory));
};
