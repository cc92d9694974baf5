<?xml version="1.0" encoding="UTF-8"?>
<!-- Guarded hoards. Each holds an item, and what it costs can be seen from the way in. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="sleeping-guard" tags="guarded prize">
    <Map>
      #####
      #$i.#
      #.g.#
      ##.##
      #...#
    </Map>
    <Mark at="$" holds="treasure"/>
    <Mark at="i" holds="item"/>
    <Mark at="g" holds="guard"/>
  </Prefab>

  <Prefab id="plinth" tags="guarded prize">
    <Map>
      .....
      .Y_Y.
      .gi_.
      .Y_Y.
      .....
    </Map>
    <Mark at="Y" terrain="statue"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="g" holds="guard"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="spiked-walk" tags="guarded prize">
    <Map>
      #######
      #i.^..$
      ##...^.
      #g.^...
    </Map>
    <Mark at="i" holds="item"/>
    <Mark at="^" terrain="spikes"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="g" holds="guard"/>
  </Prefab>

  <Prefab id="pantry" tags="guarded prize" floors="1-5" weight="4">
    <Map>
      00!00
      0i.m0
      0...0
      00.m0
      .....
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="!" holds="pickup"/>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="spider-larder" tags="guarded prize" floors="1-5" weight="4">
    <Map>
      ##xi##
      #x.mx#
      x.xx.x
      .x..x.
    </Map>
    <Mark at="x" terrain="web"/>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="reading-island" tags="guarded prize" floors="6-10" weight="4">
    <Map>
      =======
      ==,i,==
      ==g.,==
      ===b===
      ~~~.~~~
    </Map>
    <Mark at="=" terrain="deep-water"/>
    <Mark at="," terrain="loose-pages"/>
    <Mark at="i" holds="item"/>
    <Mark at="g" holds="guard"/>
    <Mark at="b" terrain="bridge"/>
    <Mark at="~" terrain="shallows"/>
  </Prefab>

  <Prefab id="flooded-stacks" tags="guarded prize" floors="6-10" weight="4">
    <Map>
      H~H~H~H
      HiH~HmH
      H~H~H~H
      ~~~m~~~
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="~" terrain="shallows"/>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="fairy-ring" tags="guarded prize" floors="11-15" weight="4">
    <Map>
      ..T.T..
      .T***T.
      ..gi*..
      .T***T.
      ..T.T..
    </Map>
    <Mark at="T" terrain="giant-mushroom"/>
    <Mark at="*" terrain="glowmoss"/>
    <Mark at="g" holds="guard"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="pod-garden" tags="guarded prize" floors="11-15" weight="4">
    <Map>
      vv.p.vv
      p.pip.p
      ..pmp..
      vv...vv
    </Map>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="p" terrain="spore-pod"/>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="crucible" tags="guarded prize" floors="16-20" weight="4">
    <Map>
      %%%%%%%
      %%.i.%%
      %%.g.%%
      %%%b%%%
      .......
    </Map>
    <Mark at="%" terrain="lava"/>
    <Mark at="i" holds="item"/>
    <Mark at="g" holds="guard"/>
    <Mark at="b" terrain="bridge"/>
  </Prefab>

  <Prefab id="vent-gauntlet" tags="guarded prize" floors="16-20" weight="4">
    <Map>
      ########
      #ieeee..
      #.####..
      #m......
    </Map>
    <Mark at="i" holds="item"/>
    <Mark at="e" terrain="vent"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="lying-in-state" tags="guarded prize" floors="21-25" weight="4">
    <Map>
      f.....f
      ..UUU..
      .m_i_m.
      ..._...
      f.....f
    </Map>
    <Mark at="f" terrain="brazier"/>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="m" holds="monster"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="thin-ice" tags="guarded prize" floors="21-25" weight="4">
    <Map>
      XXXXXX
      X-i-XX
      X-g---
      XXX-X-
      ------
    </Map>
    <Mark at="X" terrain="chasm"/>
    <Mark at="-" terrain="ice"/>
    <Mark at="i" holds="item"/>
    <Mark at="g" holds="guard"/>
  </Prefab>

  <Prefab id="tribute" tags="guarded prize" floors="26-30" weight="4">
    <Map>
      GG$i$GG
      Gc_M_cG
      ccccccc
      .c.t.c.
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="i" holds="item"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="M" holds="guard" terrain="dais"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="runed-gallery" tags="guarded prize" floors="21-30">
    <Map>
      Y.r.i.Y
      ..r.g..
      Y...r.Y
      ..r....
      Y.....Y
    </Map>
    <Mark at="Y" terrain="statue"/>
    <Mark at="r" terrain="rune"/>
    <Mark at="i" holds="item"/>
    <Mark at="g" holds="guard"/>
  </Prefab>
</Content>
