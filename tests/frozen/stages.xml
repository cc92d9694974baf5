<?xml version="1.0" encoding="UTF-8"?>
<!-- Floors drawn by hand, so that tests of the interface do not depend on the generator. -->
<Content>
  <Scenario id="den">
    <Map>
      ############
      #..b.....c.#
      #.@a....d.>#
      #.....e....#
      ############
    </Map>
    <Hero items="club burr-coat signet"><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" monster="spider"/>
    <Place at="b" item="katana"/>
    <Place at="c" chest="crate"/>
    <Place at="d" pickup="potion"/>
    <Place at="e" monster="oni"/>
  </Scenario>

  <Scenario id="swap">
    <Map>
      #######
      #@a..>#
      #######
    </Map>
    <Hero items="club signet"><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" item="fang"/>
  </Scenario>

  <Scenario id="bend">
    <Map>
      #########
      #@......#
      #######.#
      #>......#
      #########
    </Map>
    <Hero><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
  </Scenario>

  <Scenario id="burning">
    <Map>
      #########
      #@.....>#
      #########
    </Map>
    <Hero items="hot-ring"><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
  </Scenario>

  <Status id="stuck" name="Stuck" control="root" turns="3"/>
  <Terrain id="glue" name="glue" glyph="%">
    <Skills><Skill on="Entered"><Afflict status="stuck" target="self"/></Skill></Skills>
  </Terrain>
  <Scenario id="glued">
    <Map>
      #######
      #@a..>#
      #######
    </Map>
    <Hero><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" terrain="glue"/>
  </Scenario>

  <Scenario id="ambush">
    <Map>
      ################################
      #@............................a#
      ################################
    </Map>
    <Hero><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" monster="rat"/>
  </Scenario>

  <Scenario id="find">
    <Map>
      ################################
      #@............................a#
      ################################
    </Map>
    <Hero><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" item="vest"/>
  </Scenario>

  <Scenario id="corner">
    <Map>
      ######
      #..@##
      #.##a#
      #....#
      ######
    </Map>
    <Hero><Attributes><Attack>6</Attack><Vitality>40</Vitality></Attributes></Hero>
    <Place at="a" monster="rat"/>
  </Scenario>
</Content>
