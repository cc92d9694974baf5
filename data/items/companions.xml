<?xml version="1.0" encoding="UTF-8"?>
<!-- What items and consumables call up or turn foes into, and the statuses that only they give. No floor places
     these. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="terrier" name="Terrier" glyph="d" color="brown" tags="beastly">
    <Lore>Has never been told what size it is.</Lore>
    <Attributes><Attack>5</Attack><Defense>1</Defense><Vitality>12</Vitality><Speed>4</Speed></Attributes>
  </Monster>

  <Monster id="loyal-bee" name="Loyal Bee" glyph="b" color="yellow" flies="true" tags="beastly winged">
    <Lore>Would die for you, and plans to.</Lore>
    <Attributes><Attack>4</Attack><Vitality>4</Vitality><Speed>8</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="poisoned"/></Skill>
    </Skills>
  </Monster>

  <Monster id="battering-ram" name="Battering Ram" glyph="q" color="white" tags="beastly">
    <Lore>The original.</Lore>
    <Attributes><Attack>14</Attack><Defense>4</Defense><Vitality>24</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="30%"><Afflict status="stunned"/></Skill>
    </Skills>
  </Monster>

  <Monster id="stray-sock" name="Stray Sock" glyph="s" color="red" tags="enchanted">
    <Lore>So this is where they go.</Lore>
    <Attributes><Attack>12</Attack><Defense>2</Defense><Vitality>12</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="weakened"/></Skill>
    </Skills>
  </Monster>

  <Monster id="tin-soldier" name="Tin Soldier" glyph="t" color="red" tags="mechanical">
    <Lore>Steadfast, for want of knees.</Lore>
    <Attributes><Attack>18</Attack><Defense>8</Defense><Vitality>24</Vitality></Attributes>
  </Monster>

  <Monster id="old-bones" name="Old Bones" glyph="s" color="white" tags="undead">
    <Lore>Was told there would be a rest.</Lore>
    <Attributes><Attack>24</Attack><Defense>6</Defense><Vitality>28</Vitality></Attributes>
  </Monster>

  <Monster id="inner-doll" name="Inner Doll" glyph="n" color="pink" tags="enchanted">
    <Lore>Smaller, and bitter about it.</Lore>
    <Attributes><Attack>20</Attack><Defense>12</Defense><Vitality>36</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="40%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="genie" name="Genie" glyph="G" color="blue" flies="true" tags="enchanted">
    <Lore>Interprets every wish as a wish for violence.</Lore>
    <Attributes><Attack>34</Attack><Defense>14</Defense><Vitality>60</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Grant" cooldown="4">
        <Aim shape="chain" range="5" hits="3" radius="2"/>
        <Damage bonus="20" element="shock"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="instant-knight" name="Instant Knight" glyph="K" color="blue" tags="armoured">
    <Lore>Sworn to your service for about a minute.</Lore>
    <Attributes><Attack>6</Attack><Defense>4</Defense><Vitality>70</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+1 per floor"/>
      <Modifier attribute="Defense" bonus="+10% per floor"/>
    </Skills>
  </Monster>

  <Monster id="startled-sheep" name="Startled Sheep" glyph="q" color="white" mind="any" tags="beastly">
    <Lore>It had plans.</Lore>
    <Attributes><Attack>2</Attack><Vitality>20</Vitality></Attributes>
  </Monster>

  <Monster id="puzzled-frog" name="Puzzled Frog" glyph="f" color="green" flees="100%" tags="beastly slimy">
    <Lore>Not a prince. Not any more.</Lore>
    <Attributes><Attack>1</Attack><Vitality>8</Vitality></Attributes>
  </Monster>

  <Status id="veiled" name="Veil" harmful="false" turns="3" color="grey">
    <Lore>Hard to see, until somebody tries.</Lore>
    <Skills>
      <Skill on="Attacked"><Cancel/><Destroy/></Skill>
    </Skills>
  </Status>

  <Status id="doomed" name="Doom" turns="3" color="purple">
    <Lore>It will be along shortly.</Lore>
    <Skills>
      <Skill on="Expired"><Damage bonus="3 per floor" target="self"/></Skill>
    </Skills>
  </Status>

  <Status id="sugar-rush" name="Sugar Rush" harmful="false" turns="10" color="pink">
    <Lore>Everything is wonderful and very slow.</Lore>
    <Attributes><Speed>20</Speed></Attributes>
    <Skills>
      <Skill on="Expired"><Afflict status="weakened" target="self"/></Skill>
    </Skills>
  </Status>
</Content>
