<?xml version="1.0" encoding="UTF-8"?>
<!-- Examples of testing items that feed each other. Run them with `overladen test`. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="straw-dummy" name="Straw Dummy" mind="still" notice="0">
    <Lore>Has taken up no other line of work.</Lore>
    <Attributes><Vitality>100</Vitality></Attributes>
  </Monster>

  <!-- Two blows of 10, and a third that finds 3 Chill and adds 4. -->
  <Scenario id="icicle-shatters">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="icicle">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy"/>
    <Do times="3">east</Do>
    <Expect who="a" health="66" status="chilled" stacks="3"/>
  </Scenario>

  <!-- Two blows of 10. The second pushes, the wall is in the way, and the slam adds 3. -->
  <Scenario id="broom-slams">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="yard-broom">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy"/>
    <Do times="2">east</Do>
    <Expect who="a" health="77"/>
  </Scenario>

  <!-- The matches light a foe, and the coal heals for a kill while it burns. -->
  <Scenario id="matches-feed-coal">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="box-of-matches coal-ring" health="10">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy" health="15"/>
    <Do with="box-of-matches" at="a">use</Do>
    <Expect who="a" status="burning"/>
    <Do>east</Do>
    <Expect who="a" alive="false"/>
    <Expect health="14"/>
  </Scenario>

  <!-- Against a sleeper, the slingshot lifts Attack 12 to 18, and the tabi lands it twice. -->
  <Scenario id="ambush-lands-twice">
    <Map>
      ##########
      #@......a#
      ##########
    </Map>
    <Hero items="slingshot ninja-tabi">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy" unaware="true"/>
    <Do with="slingshot" at="a">use</Do>
    <Expect who="a" health="64"/>
  </Scenario>

  <!-- The quilt is wild, so the bandolier counts two blades. -->
  <Scenario id="quilt-counts-as-a-blade">
    <Map>
      ####
      #@.#
      ####
    </Map>
    <Hero items="knife-bandolier patchwork-quilt">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Expect attack="10"/>
  </Scenario>

  <!-- The cloud soaks the foe, so its shock of 2 for each of two stormy items is half as large again. -->
  <Scenario id="rain-carries-shock">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="personal-raincloud woolly-socks">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy"/>
    <Do>east</Do>
    <Expect who="a" health="83" status="soaked"/>
  </Scenario>

  <!-- The whistle needs an enemy in sight, and brings one terrier. -->
  <Scenario id="whistle-calls-a-friend">
    <Map>
      ########
      #.@...a#
      ########
    </Map>
    <Hero items="dog-whistle">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="straw-dummy"/>
    <Do with="dog-whistle">use</Do>
    <Expect monsters="2"/>
  </Scenario>

  <!-- Doom lands when its turns run out: 3 damage on the first floor. -->
  <Scenario id="clock-strikes-late">
    <Map>
      ######
      #@..a#
      ######
    </Map>
    <Hero items="cuckoo-clock">
      <Attributes><Attack>7</Attack><Vitality>200</Vitality></Attributes>
    </Hero>
    <Place at="a" monster="rat" health="3"/>
    <Do with="cuckoo-clock" at="a">use</Do>
    <Expect who="a" alive="true"/>
    <Do times="4">wait</Do>
    <Expect who="a" alive="false"/>
  </Scenario>
</Content>
