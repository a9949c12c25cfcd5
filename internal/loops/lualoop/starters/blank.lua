-- A blank loop: it draws, but the game stands still.
--
-- isotick calls frame once a frame. dt is the seconds since the last.
--   update(step)   moves the game on by step seconds
--   render()       draws the latest state
--   render(alpha)  draws between the last two: 0 is the older, 1 the latest

function frame(dt)
  render()
end
