<?xml version="1.0" encoding="UTF-8"?>
<!-- Each further condition and form of amount. -->
<Content>
  <Item id="t-poise" name="Poise" slot="ring">
    <Skills><Modifier attribute="Attack" bonus="+5"><If><HealthAtLeast share="50%"/></If></Modifier></Skills>
  </Item>
  <Scenario id="health-at-least-includes-its-share">
    <Map>#@a#</Map>
    <Hero items="t-poise" health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-tack"/>
    <Expect attack="15"/>
    <Do>east</Do>
    <Expect attack="10"/>
  </Scenario>

  <Item id="t-duel" name="Duel" slot="ring">
    <Skills>
      <Modifier attribute="Attack" bonus="+1"><If><AdjacentEnemies count="1"/></If></Modifier>
      <Modifier attribute="Defense" bonus="+1"><If><AdjacentEnemies count="2-4"/></If></Modifier>
      <Modifier attribute="Luck" bonus="+1"><If><AdjacentEnemies count="0"/></If></Modifier>
    </Skills>
  </Item>
  <Scenario id="adjacent-enemies-counts-the-living">
    <Map>#a@b#</Map>
    <Hero items="t-duel"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="1"/>
    <Place at="b" monster="x-post" health="1"/>
    <Expect attack="10" defense="1" luck="0"/>
    <Do>east</Do>
    <Expect attack="11" defense="0"/>
    <Do>west</Do>
    <Expect attack="10" luck="1"/>
  </Scenario>

  <Item id="t-heavy-hand" name="Heavy Hand" slot="ring">
    <Skills><Skill on="Hit"><If><AmountAtLeast amount="10"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="amount-at-least-reads-the-event">
    <Map>#@a#</Map>
    <Hero items="t-heavy-hand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="19"/>
    <Do times="2">east</Do>
    <Expect gold="1"/>
  </Scenario>

  <Item id="t-purse" name="Purse" slot="ring">
    <Skills>
      <Skill on="Waited"><Gold bonus="1"/></Skill>
      <Modifier attribute="Attack" bonus="+1"><If><GoldAtLeast amount="2"/></If></Modifier>
      <Modifier attribute="Defense" bonus="+1"><If><GoldBelow amount="2"/></If></Modifier>
      <Modifier attribute="Luck" bonus="+1"><If><GoldAtLeast amount="1"/><GoldBelow amount="2"/></If></Modifier>
    </Skills>
  </Item>
  <Scenario id="gold-conditions-meet-and-all-must-hold">
    <Map>#@#</Map>
    <Hero items="t-purse"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect luck="0"/>
    <Do>wait</Do>
    <Expect attack="10" defense="1" luck="1"/>
    <Do>wait</Do>
    <Expect attack="11" defense="0" luck="0"/>
  </Scenario>

  <Monster id="t-skeleton" name="Skeleton" extends="x-post" tags="undead"/>
  <Item id="t-holy" name="Holy" slot="ring">
    <Skills><Skill on="Hit"><If><OtherIs tag="Undead"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="other-is-reads-the-monsters-tags">
    <Map>#a@b#</Map>
    <Hero items="t-holy"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="t-skeleton"/>
    <Do>west</Do>
    <Expect gold="0"/>
    <Do>east</Do>
    <Expect gold="1"/>
  </Scenario>

  <Item id="t-set-ring" name="Set Ring" slot="ring" tags="t-set">
    <Skills>
      <Modifier attribute="Vitality" bonus="+20"><If><Wearing tag="t-set" count="2"/></If></Modifier>
      <Modifier attribute="Attack" bonus="+2 per t-set"/>
      <Modifier attribute="Defense" bonus="+10% per t-set"/>
      <Skill on="Waited"><Gold bonus="3 per t-set"/></Skill>
    </Skills>
  </Item>
  <Item id="t-set-hat" name="Set Hat" slot="head" tags="t-set"/>
  <Scenario id="wearing-counts-the-item-that-asks">
    <Map>#@#</Map>
    <Hero items="t-set-ring"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-set-hat"/>
    <Expect vitality="100"/>
    <Do>take</Do>
    <Expect vitality="120"/>
  </Scenario>

  <Scenario id="an-amount-per-tag-counts-worn-items">
    <Map>#@#</Map>
    <Hero items="t-set-ring t-set-hat"><Attributes><Attack>10</Attack><Defense>50</Defense><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect attack="14" defense="60" gold="6"/>
  </Scenario>

  <Item id="t-mirror" name="Mirror" slot="ring">
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+50% of Defense"/>
      <Modifier attribute="Defense" bonus="+100% of Attack"/>
    </Skills>
  </Item>
  <Scenario id="a-modifier-reads-only-the-permanent-and-worn-part">
    <Map>#@#</Map>
    <Hero items="t-mirror"><Attributes><Attack>10</Attack><Defense>8</Defense><Vitality>100</Vitality></Attributes></Hero>
    <Expect attack="15" defense="20"/>
  </Scenario>

  <Item id="t-audit" name="Audit" slot="weapon">
    <Skills>
      <Skill on="Waited"><Gold bonus="100% of Attack"/></Skill>
      <Modifier attribute="Attack" bonus="+50%"/>
    </Skills>
  </Item>
  <Scenario id="a-skill-reads-final-attributes">
    <Map>#@#</Map>
    <Hero items="t-audit"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="15"/>
  </Scenario>

  <Item id="t-assay" name="Assay" slot="ring">
    <Skills>
      <Skill on="Waited"><Gold bonus="50% of health"/></Skill>
      <Skill on="Moved"><Gold bonus="10% of missing health"/></Skill>
      <Skill on="Attacking"><Gold bonus="-50% of gold"/></Skill>
    </Skills>
  </Item>
  <Scenario id="shares-of-health-missing-health-and-gold">
    <Map>#@.a#</Map>
    <Hero items="t-assay" health="30"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>wait</Do>
    <Expect gold="15"/>
    <Do>east</Do>
    <Expect gold="22"/>
    <Do>east</Do>
    <Expect gold="11"/>
  </Scenario>
</Content>
