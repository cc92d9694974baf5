<!-- A limit holds wherever its skill is: on a tile, on the belt or in a status. Time passes for all. -->
<Content>
  <Terrain id="k-plate" name="Terrain">
    <Skills><Skill on="Entered" cooldown="4"><Damage bonus="5" target="self"/></Skill></Skills>
  </Terrain>

  <Scenario id="a-tile-cools-while-nobody-stands-on-it">
    <Map>
      #####
      #@a.#
      #####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="k-plate"/>
    <Do>east</Do><Do>west</Do><Do>east</Do>
    <Expect health="95"/>
    <Do>west</Do><Do>east</Do>
    <Expect health="90"/>
  </Scenario>

  <Scenario id="each-tile-has-its-own-uses">
    <Map>
      #####
      #@aa#
      #####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="f-dart-trap"/>
    <Do times="2">east</Do><Do>west</Do>
    <Expect health="90"/>
  </Scenario>

  <Scenario id="a-tile-is-used-up-by-whoever-is-first">
    <Map>
      ######
      #@.pa#
      ######
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="p" terrain="f-dart-trap"/><Place at="a" monster="f-biter" health="10"/>
    <Do times="2">wait</Do>
    <Expect who="a" health="5"/>
    <Do times="3">east</Do>
    <Expect at="p" health="100"/>
  </Scenario>

  <Terrain id="k-creaky" name="Terrain">
    <Skills><Skill on="Entered" every="2"><Damage bonus="5" target="self"/></Skill></Skills>
  </Terrain>

  <Scenario id="a-tile-counts-across-visits">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="k-creaky"/>
    <Do>east</Do><Do>west</Do>
    <Expect health="100"/>
    <Do>east</Do>
    <Expect health="95"/>
  </Scenario>

  <Status id="k-ward" name="Status" turns="1" harmful="false">
    <Skills><Skill on="TurnStarted" per-floor="1"><Heal bonus="10"/></Skill></Skills>
  </Status>

  <Item id="k-warder" name="Item" slot="ring" rarity="never">
    <Skills><Skill on="Waited"><Afflict status="k-ward" target="self"/></Skill></Skills>
  </Item>

  <Scenario id="a-status-given-again-keeps-its-limit-for-the-floor">
    <Map>
      ####
      #@.#
      ####
    </Map>
    <Hero items="k-warder" health="10"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do><Do>east</Do><Do>west</Do><Do>wait</Do><Do>east</Do>
    <Expect health="20"/>
  </Scenario>

  <Item id="k-doomer" name="Item" slot="weapon" rarity="never">
    <Skills><Skill on="Hit"><Afflict status="doomed"/></Skill></Skills>
  </Item>

  <Scenario id="a-second-doom-does-not-put-off-the-first">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="k-doomer"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="f-post"/>
    <Do times="3">east</Do>
    <Expect who="a" health="967"/>
  </Scenario>

  <Monster id="k-cairn" name="Monster" mind="still">
    <Attributes><Vitality>1000</Vitality></Attributes>
  </Monster>

  <Item id="k-builder" name="Item" slot="ring" rarity="never">
    <Skills><Skill on="Waited" uses="1"><Summon monster="k-cairn" turns="2"/></Skill></Skills>
  </Item>

  <Scenario id="a-still-summons-fades">
    <Map>
      #####
      #@..#
      #####
    </Map>
    <Hero items="k-builder"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect monsters="1"/>
    <Do times="3">wait</Do>
    <Expect monsters="0"/>
  </Scenario>

  <Monster id="k-sloth" name="Monster" mind="still">
    <Attributes><Vitality>1000</Vitality></Attributes>
    <Skills><Skill on="Waited"><Damage bonus="7" target="adjacent"/></Skill></Skills>
  </Monster>

  <Scenario id="a-still-monster-does-not-even-wait">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-sloth"/>
    <Do times="2">wait</Do>
    <Expect health="100"/>
  </Scenario>

  <Item id="k-spite" name="Item" slot="ring" rarity="never">
    <Skills><Skill on="Hurt" uses="1"><Thorns bonus="7"/><Gold bonus="3"/></Skill></Skills>
  </Item>

  <Scenario id="a-skill-with-something-else-to-do-fires-with-no-other">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="k-spite"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="f-tacks"/>
    <Do>east</Do>
    <Expect gold="3"/>
  </Scenario>

  <Item id="k-brace" name="Item" slot="ring" rarity="never">
    <Skills><Skill on="Waited"><Attribute name="Defense" bonus="+40"/><Heal bonus="100% of Defense"/></Skill></Skills>
  </Item>

  <Scenario id="no-waiting-bonus-counts-in-an-amount">
    <Map>
      ###
      #@#
      ###
    </Map>
    <Hero items="k-brace" health="10"><Attributes><Defense>5</Defense><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect defense="45" health="15"/>
  </Scenario>
</Content>
