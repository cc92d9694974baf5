<?xml version="1.0" encoding="UTF-8"?>
<!-- Set pieces. They hold nothing, and give each zone ground worth fighting on. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="pillar-court" tags="scenery">
    <Map>
      .......
      .#####.
      .#####.
      .......
    </Map>
  </Prefab>

  <Prefab id="statue-walk" tags="scenery" floors="2-30">
    <Map>
      Y.Y.Y
      ttttt
      Y.Y.Y
    </Map>
    <Mark at="Y" terrain="statue"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="cave-in" tags="scenery">
    <Map>
      ##::.
      #::..
      ::.:#
      .::##
    </Map>
    <Mark at=":" terrain="rubble"/>
  </Prefab>

  <Prefab id="cask-store" tags="scenery" floors="1-5" weight="4">
    <Map>
      00.00.
      00.00.
      ......
      .00.00
    </Map>
    <Mark at="0" terrain="barrel"/>
  </Prefab>

  <Prefab id="burst-pipe" tags="scenery" floors="1-5" weight="4">
    <Map>
      #~~~#
      ~~=~~
      ~~~~.
      .~...
    </Map>
    <Mark at="~" terrain="shallows"/>
    <Mark at="=" terrain="deep-water"/>
  </Prefab>

  <Prefab id="cobwebbed-nook" tags="scenery" floors="1-5" weight="4">
    <Map>
      xx#xx
      x...x
      ..0..
    </Map>
    <Mark at="x" terrain="web"/>
    <Mark at="0" terrain="barrel"/>
  </Prefab>

  <Prefab id="sunken-reading-room" tags="scenery" floors="6-10" weight="4">
    <Map>
      ~~~~~~~
      ~H===H~
      ~H===H~
      ~~~~~~~
    </Map>
    <Mark at="~" terrain="shallows"/>
    <Mark at="H" terrain="shelf"/>
    <Mark at="=" terrain="deep-water"/>
  </Prefab>

  <Prefab id="card-index" tags="scenery" floors="6-10" weight="4">
    <Map>
      ,,,,,,,
      ,HHHHH,
      ,,,,,H,
      HHHH,H,
      ,,,,,,,
    </Map>
    <Mark at="," terrain="loose-pages"/>
    <Mark at="H" terrain="shelf"/>
  </Prefab>

  <Prefab id="lily-pond" tags="scenery" floors="11-15" weight="4">
    <Map>
      vv~~~vv
      v~===~v
      ~~===~~
      vv~~~vv
    </Map>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="~" terrain="shallows"/>
    <Mark at="=" terrain="deep-water"/>
  </Prefab>

  <Prefab id="elder-cap" tags="scenery" floors="11-15" weight="4">
    <Map>
      .*.*.*.
      *.TTT.*
      .*TTT*.
      *.*.*.*
    </Map>
    <Mark at="*" terrain="glowmoss"/>
    <Mark at="T" terrain="giant-mushroom"/>
  </Prefab>

  <Prefab id="casting-floor" tags="scenery" floors="16-20" weight="4">
    <Map>
      .......
      .%%b%%.
      .%%b%%.
      a.....a
    </Map>
    <Mark at="%" terrain="lava"/>
    <Mark at="b" terrain="bridge"/>
    <Mark at="a" terrain="anvil"/>
  </Prefab>

  <Prefab id="bellows" tags="scenery" floors="16-20" weight="4">
    <Map>
      .e.e.e.
      .......
      .#####.
      .#####.
      .......
    </Map>
    <Mark at="e" terrain="vent"/>
  </Prefab>

  <Prefab id="frozen-fountain" tags="scenery" floors="21-25" weight="4">
    <Map>
      .-----.
      --XYX--
      --XXX--
      .-----.
    </Map>
    <Mark at="-" terrain="ice"/>
    <Mark at="X" terrain="chasm"/>
    <Mark at="Y" terrain="statue"/>
  </Prefab>

  <Prefab id="charnel-wall" tags="scenery" floors="21-25" weight="4">
    <Map>
      ;;;;;;;
      ;#####;
      ;#####;
      ;;;;;;;
    </Map>
    <Mark at=";" terrain="bones"/>
  </Prefab>

  <Prefab id="empty-throne" tags="scenery" floors="26-30" weight="4">
    <Map>
      fG_Gf
      .___.
      Y.t.Y
      ..t..
    </Map>
    <Mark at="f" terrain="brazier"/>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="Y" terrain="statue"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="coin-dunes" tags="scenery" floors="26-30" weight="4">
    <Map>
      ccGGc..
      cGGGGcc
      .cGGccc
      ..ccc..
    </Map>
    <Mark at="c" terrain="coins"/>
    <Mark at="G" terrain="gold-heap"/>
  </Prefab>
</Content>
