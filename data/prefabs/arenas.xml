<?xml version="1.0" encoding="UTF-8"?>
<!-- One arena for each boss, with the stairs at its back. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="rat-court" tags="arena" floors="1-5">
    <Map>
      ###0.>.0###
      #K...B....#
      #.#.....#.#
      #.........#
      #.........#
      #.#.....#.#
      #.......K.#
      ####...####
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="K" monster="powder-keg"/>
    <Mark at="B" holds="boss"/>
  </Prefab>

  <Prefab id="great-reading-room" tags="arena" floors="6-10">
    <Map>
      #~~~.>.~~~#
      #~...B...~#
      #.HH...HH.#
      #.........#
      #.........#
      #.HH...HH.#
      #~.......~#
      ####...####
    </Map>
    <Mark at="~" terrain="shallows"/>
    <Mark at="B" holds="boss"/>
    <Mark at="H" terrain="shelf"/>
  </Prefab>

  <Prefab id="mothers-bed" tags="arena" floors="11-15">
    <Map>
      ###T*>*T###
      #vv..B..vv#
      Tv.......vT
      T..P...P..T
      T.........T
      Tv...v...vT
      #vv.....vv#
      ##Tv...vT##
      ###T...T###
    </Map>
    <Mark at="T" terrain="giant-mushroom"/>
    <Mark at="*" terrain="glowmoss"/>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="B" holds="boss"/>
    <Mark at="P" monster="puffball"/>
  </Prefab>

  <Prefab id="great-forge" tags="arena" floors="16-20">
    <Map>
      #%%a.>.a%%#
      #%...B...%#
      #..~...~..#
      #.~~...~~.#
      #.........#
      #.~~...~~.#
      #..~...~..#
      #%.......%#
      ####...####
    </Map>
    <Mark at="%" terrain="lava"/>
    <Mark at="a" terrain="anvil"/>
    <Mark at="B" holds="boss"/>
    <Mark at="~" terrain="shallows"/>
  </Prefab>

  <Prefab id="winter-throne" tags="arena" floors="21-25">
    <Map>
      ###f_>_f###
      #U..._B..U#
      #..#...#..#
      #.--...--.#
      #...---...#
      #.--...--.#
      #..#...#..#
      #U.......U#
      ####...####
    </Map>
    <Mark at="f" terrain="brazier"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="B" holds="boss"/>
    <Mark at="-" terrain="ice"/>
  </Prefab>

  <Prefab id="dragons-bed" tags="arena" floors="26-30">
    <Map>
      #GGG$.>.$GGG#
      GGcc..B..ccGG
      Gc.........cG
      #..##...##..#
      #..##...##..#
      #~.........~#
      #~~.......~~#
      #..##...##..#
      #E.##...##.E#
      #...........#
      #####ttt#####
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="B" holds="boss"/>
    <Mark at="~" terrain="shallows"/>
    <Mark at="E" monster="drake-egg"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>
</Content>
