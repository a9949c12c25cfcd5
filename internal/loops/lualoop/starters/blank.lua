-- A blank loop: it draws, but nothing moves.
-- frame is called once a frame, dt seconds apart.
--   update(step)   moves the game on step seconds
--   render()       draws the latest state
--   render(alpha)  draws between the last two:
--                  0 is the older, 1 the latest
function frame(dt)
  render()
end
