EA:
  ControlRoom:
    Title: Control room
  Clock:
    Arc: Arc
    Episode: Episode
    Scene: Scene
    EndScene: End scene
    NewScene: Scene {scene}
    NewEpisode: Episode {episode}
    Refilled: Destiny Dice are refilled, and each contestant may drop one Tier 1 Conflict.
  Log:
    EndScene: Scene {scene} ended
    EndEpisode: Episode {episode} ended
