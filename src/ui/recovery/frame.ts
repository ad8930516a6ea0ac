export const RECOVERY_FRAME = { id: "recovery", title: "EA.Recovery.Title", icon: "fa-key", width: 460 };
