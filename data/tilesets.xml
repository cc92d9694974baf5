<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of each zone. The colours are from the xterm-256 palette, so every terminal shows them alike. -->
<Content>
  <Tileset id="cellar" wall="#875f5f" ground="#af8787"/>
  <Tileset id="archive" wall="#005f87" ground="#5fafd7"/>
  <Tileset id="grove" wall="#5f875f" ground="#87d787"/>
  <Tileset id="foundry" wall="#af5f00" ground="#d7875f"/>
  <Tileset id="ossuary" wall="#8787af" ground="#d7d7ff"/>
  <Tileset id="hoard" wall="#af8700" ground="#ffd787"/>
</Content>
