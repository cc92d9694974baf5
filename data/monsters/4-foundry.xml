<?xml version="1.0" encoding="UTF-8"?>
<!-- The Foundry (floors 16-20): management against labour. Machines keep a rhythm, and frost and shock pay. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="cinder-hound" name="Cinder Hound" glyph="h" color="#ff8700"
           habit="patrol" notice="8" tags="beastly fiery">
    <Lore>Fetches sticks, briefly.</Lore>
    <Attributes><Attack>29</Attack><Defense>3</Defense><Vitality>53</Vitality><Speed>6</Speed></Attributes>
    <Skills>
      <Skill on="Moved"><Attribute name="Attack" bonus="+50%"/></Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="slag-golem" name="Slag Golem" glyph="G" color="#d7875f" notice="1" tags="armoured fiery huge">
    <Lore>Made of everything that failed inspection.</Lore>
    <Attributes><Attack>49</Attack><Defense>14</Defense><Vitality>85</Vitality><Speed>-7</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Pour" cooldown="5">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="120% of Attack" element="fire"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="clockwork-riveter" name="Clockwork Riveter" glyph="k" color="#d7af5f"
           habit="patrol" notice="5" follows="handy" tags="armoured mechanical salaried">
    <Lore>Stops to be wound, and resents it.</Lore>
    <Attributes><Attack>44</Attack><Defense>8</Defense><Vitality>65</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="2"><Afflict status="stunned" turns="2" target="self"/></Skill>
      <Resist element="poison" share="100%"/>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="salamander" name="Salamander" glyph="s" color="#ff5f00" notice="5" tags="beastly fiery">
    <Lore>Finds it a little chilly in here.</Lore>
    <Attributes><Attack>26</Attack><Defense>5</Defense><Vitality>65</Vitality></Attributes>
    <Skills>
      <Skill on="Moved" every="3"><ChangeTerrain to="flames"/></Skill>
      <Skill on="Hit" cooldown="4"><Afflict status="burning" turns="2"/></Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="walking-boiler" name="Walking Boiler" glyph="B" color="#d0d0d0" notice="3" tags="mechanical fiery">
    <Lore>The needle passed the red some years ago.</Lore>
    <Attributes><Attack>30</Attack><Defense>8</Defense><Vitality>71</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Blow a Gasket">
        <If><HealthBelow share="50%"/></If>
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="200% of Attack"/>
      </Skill>
      <Skill on="AbilityUsed"><Damage bonus="100% of Vitality" target="self"/></Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="goblin-foreman" name="Goblin Foreman" glyph="g" color="#afd75f"
           notice="6" flees="30%" tags="officious salaried managerial">
    <Lore>Zero days since the last accident, and proud of it.</Lore>
    <Attributes><Attack>33</Attack><Defense>6</Defense><Vitality>65</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Delegate" per-floor="1"><Aim shape="self"/><Summon monster="goblin-intern"/></Skill>
      <Skill on="Summoned"><Afflict status="enraged" stacks="2"/></Skill>
      <Modifier attribute="Speed" bonus="-10"><If><HealthBelow share="30%"/></If></Modifier>
    </Skills>
  </Monster>

  <Monster id="goblin-intern" name="Goblin Intern" glyph="i" color="#87d787"
           mind="worst" notice="5" follows="managerial" tags="officious">
    <Lore>Is being paid in experience, and you are it.</Lore>
    <Attributes><Attack>35</Attack><Defense>2</Defense><Vitality>40</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Spill the Tea" cooldown="2">
        <Aim shape="pick" range="1"/>
        <Damage bonus="10% of Attack" element="fire"/>
        <Afflict status="soaked"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="rivet-gun" name="Rivet Gun" glyph="r" color="#bcbcbc" notice="7" tags="mechanical armoured" fixed="true">
    <Lore>Attaches things to walls. Is not fussy about which.</Lore>
    <Attributes><Attack>37</Attack><Defense>8</Defense><Vitality>47</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Rivet" cooldown="3">
        <Aim shape="bolt" range="8" hits="3" windup="1"/>
        <Damage bonus="35% of Attack"/>
      </Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="kobold-picket" name="Kobold Picket" glyph="p" color="#ff8787"
           mind="lottery" habit="patrol" notice="5" hates="salaried officious" tags="militant">
    <Lore>Is on strike, and you have just crossed the line.</Lore>
    <Attributes><Attack>31</Attack><Defense>4</Defense><Vitality>53</Vitality></Attributes>
    <Skills>
      <Skill on="AllyDied"><Afflict status="enraged" stacks="2" target="self"/></Skill>
      <Skill on="Used" name="Down Tools" per-floor="1">
        <Aim shape="pick" range="1"/>
        <Cripple/>
        <Damage bonus="50% of Attack"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="arc-welder" name="Arc Welder" glyph="w" color="#87d7ff"
           mind="top" notice="6" keeps="3" tags="mechanical">
    <Lore>Brings people together.</Lore>
    <Attributes><Attack>30</Attack><Defense>4</Defense><Vitality>50</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Arc" cooldown="3">
        <Aim shape="chain" range="5" radius="3" hits="3"/>
        <Damage bonus="30% of Attack" element="shock"/>
      </Skill>
      <Skill on="Used" name="Seam" cooldown="6">
        <Aim shape="row" range="6" windup="1"/>
        <Damage bonus="130% of Attack" element="shock"/>
      </Skill>
      <Resist element="shock" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="scrap-magnet" name="Scrap Magnet" glyph="U" color="#ff5f87"
           habit="patrol" notice="5" loots="true" tags="mechanical armoured thieving">
    <Lore>Finds you very attractive, from the buckles outward.</Lore>
    <Attributes><Attack>35</Attack><Defense>10</Defense><Vitality>62</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Attract" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="sight"/>
        <Pull distance="3"/>
        <Damage bonus="10% of Attack" element="shock"/>
      </Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="grease-monkey" name="Grease Monkey" glyph="m" color="#d7af87"
           role="support" notice="6" keeps="2" tags="beastly handy">
    <Lore>Sucks its teeth, and says that it will not be cheap.</Lore>
    <Attributes><Attack>24</Attack><Defense>3</Defense><Vitality>53</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Patch Up" cooldown="3" per-floor="3">
        <Aim shape="pick" range="5"/>
        <Heal bonus="45% of Vitality" target="other"/>
      </Skill>
      <Skill on="Used" name="Oil" cooldown="5">
        <If><OtherIs tag="mechanical"/></If>
        <Aim shape="pick" range="5"/>
        <Afflict status="hasted"/>
      </Skill>
      <Skill on="Used" name="Spanner" cooldown="3">
        <Aim shape="bolt" range="5"/>
        <Damage bonus="30% of Attack"/>
      </Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="wind-up-squire" name="Wind-up Squire" glyph="q" color="#ffffaf"
           ally="true" notice="4" tags="mechanical armoured">
    <Lore>Loyal to whoever last turned the key.</Lore>
    <Attributes><Attack>33</Attack><Defense>10</Defense><Vitality>78</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="2"><Afflict status="marked"/></Skill>
      <Resist element="fire" share="50%"/>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <!-- The boss, on floor 20. His armour opens after each swing; once he is molten, lead him into water. -->
  <Monster id="forge-tyrant" name="Forge Tyrant" glyph="F" color="#ff5f5f"
           notice="6" resolve="4" tags="armoured fiery huge mighty">
    <Lore>Under the iron he is all warmth.</Lore>
    <Attributes><Attack>42</Attack><Defense>22</Defense><Vitality>252</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Drop Hammer" cooldown="5">
        <Aim shape="burst" range="2" radius="1" windup="2"/>
        <Damage bonus="160% of Attack"/>
        <Push distance="1"/>
      </Skill>
      <Skill on="AbilityUsed"><Afflict status="overreached" turns="4" target="self"/></Skill>
      <Skill on="Hurt"><If><HealthBelow share="50%"/></If><Become monster="molten-tyrant"/></Skill>
      <Resist element="fire" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="molten-tyrant" name="Molten Tyrant" glyph="F" color="#ffaf00" resolve="4" tags="fiery huge mighty">
    <Lore>Has taken off the armour, and is letting it all out.</Lore>
    <Attributes><Attack>44</Attack><Defense>8</Defense><Vitality>252</Vitality><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Tap the Furnace" cooldown="4">
        <Aim shape="row" range="7" windup="1"/>
        <Damage bonus="130% of Attack" element="fire"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
      <Skill on="Entered TurnStarted">
        <If><StandingOn terrain="shallows"/></If>
        <Damage bonus="10% of Vitality" target="self"/>
        <Afflict status="weakened" target="self"/>
        <ChangeTerrain to="ash"/>
      </Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>
</Content>
