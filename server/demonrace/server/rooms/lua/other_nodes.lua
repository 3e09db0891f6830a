-- Send an update to the other nodes that have someone in the room.
local function publish(nodes, channels, me, update)
  for node in string.gmatch(nodes or '', '%S+') do
    if node ~= me then redis.call('SPUBLISH', channels .. node, update) end
  end
end
