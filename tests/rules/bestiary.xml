<?xml version="1.0" encoding="UTF-8"?>
<!-- The tricks of the stock monsters, checked without the numbers that balancing changes. -->
<Content>
  <Scenario id="a-row-is-dodged-in-one-step">
    <Map>
      #########
      #.......#
      #@.....a#
      #.......#
      #########
    </Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="jewelled-eye"/>
    <Do>wait</Do>
    <Do>north</Do>
    <Expect health="999"/>
  </Scenario>

  <Scenario id="a-row-strikes-whoever-stays">
    <Map>
      #########
      #.......#
      #@.....a#
      #.......#
      #########
    </Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="jewelled-eye"/>
    <Do times="2">wait</Do>
    <Expect health="1-998"/>
  </Scenario>

  <Scenario id="a-turret-keeps-its-place">
    <Map>
      #########
      #.......#
      #@.....a#
      #.......#
      #########
    </Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="stinkhorn"/>
    <Do times="12">wait</Do>
    <Expect who="a" at="a"/>
  </Scenario>

  <Scenario id="a-struck-keg-can-be-outrun">
    <Map>
      ########
      #......#
      #...@a.#
      #......#
      ########
    </Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="powder-keg"/>
    <Do>east</Do>
    <Do times="3">west</Do>
    <Do times="1">wait</Do>
    <Expect health="999"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Scenario id="a-skeleton-gets-up-only-once">
    <Map>
      ####
      #..#
      #@a#
      #..#
      ####
    </Map>
    <Hero><Attributes><Attack>999</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="rime-skeleton"/>
    <Do>east</Do>
    <Expect who="a" health="1" status="reassembling"/>
    <Do times="5">wait</Do>
    <Expect who="a" status="reassembled"/>
    <Do>east</Do>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Scenario id="the-lich-is-killed-twice">
    <Map>
      ####
      #..#
      #@a#
      #..#
      ####
    </Map>
    <Hero><Attributes><Attack>9999</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="winter-lich"/>
    <Do>east</Do>
    <Expect who="a" alive="true"/>
    <Do>east</Do>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Scenario id="a-dead-subject-exposes-the-rat-king">
    <Map>
      ########
      #......#
      #b@...a#
      #......#
      ########
    </Map>
    <Hero><Attributes><Attack>999</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="rat-king"/>
    <Place at="b" monster="rat"/>
    <Do>west</Do>
    <Expect who="a" status="marked"/>
  </Scenario>

  <Scenario id="a-broken-icicle-wounds-the-lich">
    <Map>
      ########
      #......#
      #b@...a#
      #......#
      ########
    </Map>
    <Hero><Attributes><Attack>999</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="winter-lich" health="1"/>
    <Place at="b" monster="soul-icicle"/>
    <Do>west</Do>
    <Expect who="a" health="2-9999"/>
  </Scenario>

  <Scenario id="shallows-quench-the-molten-tyrant">
    <Map>
      ####
      #..#
      #@a#
      #..#
      ####
    </Map>
    <Hero><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" terrain="shallows"/>
    <Place at="a" monster="molten-tyrant"/>
    <Do>wait</Do>
    <Expect who="a" status="weakened"/>
    <Expect tile="a" terrain="ash"/>
  </Scenario>

  <Scenario id="the-rescue-hound-revives-the-hero">
    <Map>
      ###########
      #.........#
      #a@......b#
      #.........#
      ###########
    </Map>
    <Hero health="100"><Attributes><Attack>1</Attack><Vitality>999</Vitality></Attributes></Hero>
    <Place at="a" monster="rescue-hound"/>
    <Place at="b" monster="powder-keg"/>
    <Do>wait</Do>
    <Expect health="101-999"/>
  </Scenario>
</Content>
