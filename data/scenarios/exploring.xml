<?xml version="1.0" encoding="UTF-8"?>
<!-- Examples of testing an item on chests, pickups, stairs and swaps. Run them with `overladen test`. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <!-- The crate may hold some gold of its own. -->
  <Scenario id="crowbar-pries">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="crowbar"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" chest="crate"/>
    <Do>east</Do>
    <Expect gold="10-24"/>
  </Scenario>

  <!-- The potion heals 10, and then the spoon 4. -->
  <Scenario id="spoon-stretches-a-potion">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="silver-spoon" health="5"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" pickup="small-potion"/>
    <Do>east</Do>
    <Expect health="19"/>
  </Scenario>

  <!-- A scenario can go down the stairs. -->
  <Scenario id="piggy-bank-pays">
    <Map>
      ####
      #@>#
      ####
    </Map>
    <Hero items="piggy-bank"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Do>east</Do>
    <Do>descend</Do>
    <Expect floor="2" gold="6"/>
  </Scenario>

  <!-- The bandolier counts itself, and then the fang as well. -->
  <Scenario id="bandolier-counts-blades">
    <Map>
      ####
      #@.#
      ####
    </Map>
    <Hero items="knife-bandolier"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="@" item="leech-fang"/>
    <Expect attack="9"/>
    <Do>take</Do>
    <Expect attack="13"/>
  </Scenario>

  <!-- A modifier holds only while its condition does. -->
  <Scenario id="coffin-lid-lets-go">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="coffin-lid" health="10"><Attributes><Attack>7</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" pickup="small-potion"/>
    <Expect defense="7"/>
    <Do>east</Do>
    <Expect defense="2"/>
  </Scenario>
</Content>
