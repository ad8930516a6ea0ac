// A mock of the Dice So Nice module, which records what it would have drawn.
import { Hooks } from "../core/hooks.js";

export function mockDiceSoNice() {
  const dice3d = {
    shown: [],
    systems: [],
    presets: [],
    colorsets: [],
    addSystem: (system) => void dice3d.systems.push(system),
    addDicePreset: (preset) => void dice3d.presets.push(preset),
    addColorset: async (colorset) => void dice3d.colorsets.push(colorset),
    isEnabled: () => true,
    waitFor3DAnimationByMessageID: async () => true,
    async showForRoll(
      roll,
      _user,
      synchronize = false,
      users = null,
      blind = false,
      messageId = null,
      _speaker = null,
      { ghost } = {},
    ) {
      if (synchronize) game.socket.emit("module.dice-so-nice", { roll, users, messageId });
      if (!blind) show(roll, messageId, ghost);
      return true;
    },
  };

  function show(roll, messageId, ghost = false) {
    const faces = roll.dice.flatMap((die) => die.results.filter(({ hidden }) => !hidden).map(({ result }) => result));
    dice3d.shown.push({
      faces: ghost ? faces.map(() => null) : faces,
      ghost,
      messageId,
      options: roll.dice.map((die) => die.options),
    });
  }

  const seen = new Map(game.messages.map((message) => [message.id, message.rolls.length]));
  function showNewRolls(message) {
    const fresh = message.rolls.slice(seen.get(message.id) ?? 0);
    seen.set(message.id, message.rolls.length);
    if (message.isContentVisible) for (const roll of fresh) show(roll, message.id);
  }

  Hooks.on("createChatMessage", showNewRolls);
  Hooks.on("updateChatMessage", showNewRolls);
  game.socket.on("module.dice-so-nice", ({ roll, users, messageId }) => {
    if (!users?.length || users.includes(game.userId)) show(Roll.fromData(roll), messageId);
  });
  game.dice3d = dice3d;
  Hooks.callAll("diceSoNiceInit", dice3d);
  Hooks.callAll("diceSoNiceReady", dice3d);
}
