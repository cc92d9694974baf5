<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of each zone. The colours are from the xterm-256 palette, so every terminal shows them alike. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Tileset id="cellar" wall="#875f5f" ground="#af8787"
           grounds="cellar-ground-1 cellar-ground-1 cellar-ground-2 cellar-ground-3
                    cellar-ground-1 cellar-ground-1 cellar-ground-2 cellar-ground-3
                    cellar-ground-1 cellar-ground-2 cellar-ground-2 cellar-ground-2
                    cellar-ground-1 cellar-ground-2 cellar-ground-4 cellar-ground-5"
           tops="cellar-top-1 cellar-top-2" edging="cellar-edging"
           faces="cellar-face-1 cellar-face-1 cellar-face-2 cellar-face-2
                  cellar-face-1 cellar-face-1 cellar-face-2 cellar-face-2
                  cellar-face-1 cellar-face-2 cellar-face-3 cellar-face-3
                  cellar-face-1 cellar-face-2 cellar-face-4 cellar-face-5"
           stairs="cellar-stairs" shut-stairs="cellar-stairs-shut"/>
  <Tileset id="archive" wall="#005f87" ground="#5fafd7"
           grounds="archive-ground-1 archive-ground-1 archive-ground-2 archive-ground-3
                    archive-ground-1 archive-ground-1 archive-ground-2 archive-ground-3
                    archive-ground-1 archive-ground-2 archive-ground-2 archive-ground-2
                    archive-ground-1 archive-ground-2 archive-ground-4 archive-ground-5"
           tops="archive-top-1 archive-top-2" edging="archive-edging"
           faces="archive-face-1 archive-face-1 archive-face-2 archive-face-2
                  archive-face-1 archive-face-1 archive-face-2 archive-face-2
                  archive-face-1 archive-face-2 archive-face-3 archive-face-3
                  archive-face-1 archive-face-2 archive-face-4 archive-face-5"
           stairs="archive-stairs" shut-stairs="archive-stairs-shut"/>
  <Tileset id="grove" wall="#5f875f" ground="#87d787"
           grounds="grove-ground-1 grove-ground-1 grove-ground-2 grove-ground-3
                    grove-ground-1 grove-ground-1 grove-ground-2 grove-ground-3
                    grove-ground-1 grove-ground-2 grove-ground-2 grove-ground-2
                    grove-ground-1 grove-ground-2 grove-ground-4 grove-ground-5"
           tops="grove-top-1 grove-top-2" edging="grove-edging"
           faces="grove-face-1 grove-face-1 grove-face-2 grove-face-2
                  grove-face-1 grove-face-1 grove-face-2 grove-face-2
                  grove-face-1 grove-face-2 grove-face-3 grove-face-3
                  grove-face-1 grove-face-2 grove-face-4 grove-face-5"
           stairs="grove-stairs" shut-stairs="grove-stairs-shut"/>
  <Tileset id="foundry" wall="#af5f00" ground="#d7875f"
           grounds="foundry-ground-1 foundry-ground-1 foundry-ground-2 foundry-ground-3
                    foundry-ground-1 foundry-ground-1 foundry-ground-2 foundry-ground-3
                    foundry-ground-1 foundry-ground-2 foundry-ground-2 foundry-ground-2
                    foundry-ground-1 foundry-ground-2 foundry-ground-4 foundry-ground-5"
           tops="foundry-top-1 foundry-top-2" edging="foundry-edging"
           faces="foundry-face-1 foundry-face-1 foundry-face-2 foundry-face-2
                  foundry-face-1 foundry-face-1 foundry-face-2 foundry-face-2
                  foundry-face-1 foundry-face-2 foundry-face-3 foundry-face-3
                  foundry-face-1 foundry-face-2 foundry-face-4 foundry-face-5"
           stairs="foundry-stairs" shut-stairs="foundry-stairs-shut"/>
  <Tileset id="ossuary" wall="#8787af" ground="#d7d7ff"
           grounds="ossuary-ground-1 ossuary-ground-1 ossuary-ground-2 ossuary-ground-3
                    ossuary-ground-1 ossuary-ground-1 ossuary-ground-2 ossuary-ground-3
                    ossuary-ground-1 ossuary-ground-2 ossuary-ground-2 ossuary-ground-2
                    ossuary-ground-1 ossuary-ground-2 ossuary-ground-4 ossuary-ground-5"
           tops="ossuary-top-1 ossuary-top-2" edging="ossuary-edging"
           faces="ossuary-face-1 ossuary-face-1 ossuary-face-2 ossuary-face-2
                  ossuary-face-1 ossuary-face-1 ossuary-face-2 ossuary-face-2
                  ossuary-face-1 ossuary-face-2 ossuary-face-3 ossuary-face-3
                  ossuary-face-1 ossuary-face-2 ossuary-face-4 ossuary-face-5"
           stairs="ossuary-stairs" shut-stairs="ossuary-stairs-shut"/>
  <Tileset id="hoard" wall="#af8700" ground="#ffd787"
           grounds="hoard-ground-1 hoard-ground-1 hoard-ground-2 hoard-ground-3
                    hoard-ground-1 hoard-ground-1 hoard-ground-2 hoard-ground-3
                    hoard-ground-1 hoard-ground-2 hoard-ground-2 hoard-ground-2
                    hoard-ground-1 hoard-ground-2 hoard-ground-4 hoard-ground-5"
           tops="hoard-top-1 hoard-top-2" edging="hoard-edging"
           faces="hoard-face-1 hoard-face-1 hoard-face-2 hoard-face-2
                  hoard-face-1 hoard-face-1 hoard-face-2 hoard-face-2
                  hoard-face-1 hoard-face-2 hoard-face-3 hoard-face-3
                  hoard-face-1 hoard-face-2 hoard-face-4 hoard-face-5"
           stairs="hoard-stairs" shut-stairs="hoard-stairs-shut"/>
</Content>
