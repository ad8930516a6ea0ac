import { tourCalled } from "../../foundry/guides";
import { notify } from "../../foundry/system";
import { t } from "../../foundry/text";
import { TOURS, toursLoaded } from "./register";

export const tourTitle = (id: string) => (TOURS.includes(id) ? t(`EA.Tour.${id}.Title`) : undefined);

export async function startTour(id = ""): Promise<void> {
  await toursLoaded();
  const tour = tourCalled(id);
  if (tour?.canStart) await tour.start();
  else notify("info", t(tour?.config.restricted ? "EA.Tour.HostOnly" : "EA.Tour.NoContestant"));
}
