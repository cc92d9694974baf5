<!-- Who may be moved or changed, whose side a summons is on, and whose kill a death is. -->
<Content>
  <Monster id="k-turret" name="Monster" mind="still" fixed="true" ally="true">
    <Attributes><Vitality>1000</Vitality></Attributes>
  </Monster>

  <Scenario id="an-ally-that-bars-the-way-for-good-is-climbed-over">
    <Map>
      #####
      #@ab#
      #####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-turret"/>
    <Do>east</Do>
    <Expect at="b"/>
    <Expect who="a" at="a"/>
  </Scenario>

  <Status id="k-jitters" name="Status" turns="9">
    <Skills><Skill on="TurnStarted"><Blink distance="3"/></Skill></Skills>
  </Status>

  <Item id="k-jitterer" name="Item" slot="weapon" rarity="never">
    <Skills><Skill on="Hit"><Cripple/><Afflict status="k-jitters"/></Skill></Skills>
  </Item>

  <Scenario id="resolve-shrugs-off-a-move-by-a-status">
    <Map>
      #######
      #@a...#
      #######
    </Map>
    <Hero items="k-jitterer"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="f-chief"/>
    <Do>east</Do>
    <Expect who="a" at="a"/>
  </Scenario>

  <Item id="k-switch" name="Item" slot="cloak" rarity="never">
    <Skills><Skill on="Used"><Aim shape="pick" range="3"/><Swap/></Skill></Skills>
  </Item>

  <Scenario id="a-swap-steels-the-resolute">
    <Map>
      #####
      #@a.#
      #####
    </Map>
    <Hero items="k-switch"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="f-chief"/>
    <Do at="a">use</Do><Do at="a">use</Do>
    <Expect at="a"/>
  </Scenario>

  <Monster id="k-braggart" name="Monster" fixed="true">
    <Attributes><Vitality>1000</Vitality></Attributes>
    <Skills><Skill on="TurnStarted" uses="1"><Grow name="Attack" bonus="20"/><Attribute name="Attack" bonus="+30"/></Skill></Skills>
  </Monster>

  <Item id="k-hex" name="Item" slot="offhand" rarity="never">
    <Skills><Skill on="Used"><Aim shape="bolt"/><Afflict status="marked" turns="9"/><Become monster="f-newt" target="other"/></Skill></Skills>
  </Item>

  <Scenario id="a-changed-monster-loses-its-own-gains-and-keeps-what-was-done-to-it">
    <Map>
      #######
      #@...a#
      #######
    </Map>
    <Hero items="k-hex"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-braggart"/>
    <Do>wait</Do>
    <Expect who="a" attack="50"/>
    <Do at="a">use</Do>
    <Expect who="a" attack="1" status="marked"/>
  </Scenario>

  <Monster id="k-imp" name="Monster">
    <Attributes><Attack>5</Attack><Vitality>1000</Vitality></Attributes>
  </Monster>

  <Monster id="k-caller" name="Monster" mind="still">
    <Attributes><Vitality>1000</Vitality></Attributes>
    <Skills><Skill on="Afflicted"><Summon monster="k-imp"/></Skill></Skills>
  </Monster>

  <Item id="k-wink" name="Item" slot="offhand" rarity="never">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="charmed" turns="3"/></Skill></Skills>
  </Item>

  <Scenario id="a-summons-goes-back-with-its-charmed-summoner">
    <Map>
      #####
      #@.a#
      #####
    </Map>
    <Hero items="k-wink"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-caller"/>
    <Do at="a">use</Do><Do>wait</Do>
    <Expect monsters="2" health="100"/>
    <Do times="5">wait</Do>
    <Expect health="70-85"/>
  </Scenario>

  <Item id="k-bounty" name="Item" slot="ring" rarity="never">
    <Skills><Skill on="Killed"><Gold bonus="5"/></Skill></Skills>
  </Item>

  <Monster id="k-mouse" name="Monster" mind="still">
    <Attributes><Vitality>2</Vitality></Attributes>
  </Monster>

  <Item id="k-spark" name="Item" slot="offhand" rarity="never">
    <Skills><Skill on="Used"><Aim shape="burst" radius="0"/><Damage bonus="1" element="fire"/></Skill></Skills>
  </Item>

  <Scenario id="a-fire-that-the-hero-lit-kills-for-the-hero-as-it-spreads">
    <Map>
      #######
      #@.gha#
      #######
    </Map>
    <Hero items="k-bounty k-spark"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="g" terrain="loose-pages"/><Place at="h" terrain="loose-pages"/>
    <Place at="a" terrain="loose-pages"/><Place at="a" monster="k-mouse"/>
    <Do at="g">use</Do><Do times="6">wait</Do>
    <Expect who="a" alive="false"/>
    <Expect gold="5"/>
  </Scenario>

  <Item id="k-hook" name="Item" slot="offhand" rarity="never">
    <Skills><Skill on="Used"><Aim shape="pick"/><Pull distance="1"/></Skill></Skills>
  </Item>

  <Scenario id="a-pull-into-a-pit-is-the-heros-kill">
    <Map>
      ######
      #@.pa#
      ######
    </Map>
    <Hero items="k-bounty k-hook"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="k-mouse"/><Place at="p" terrain="f-pit"/>
    <Do at="a">use</Do>
    <Expect gold="5"/>
  </Scenario>

  <Scenario id="ground-that-a-monster-walks-onto-by-itself-is-nobodys-kill">
    <Map>
      ######
      #@.pa#
      ######
    </Map>
    <Hero items="k-bounty"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="f-biter" health="1"/><Place at="p" terrain="f-tacks"/>
    <Do>wait</Do>
    <Expect who="a" alive="false"/>
    <Expect gold="0"/>
  </Scenario>
</Content>
