export const REFRESH_FRAME = { id: "refresh", title: "EA.Refresh.Title", icon: "fa-arrows-rotate", width: 520 };
