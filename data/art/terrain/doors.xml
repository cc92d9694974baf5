<?xml version="1.0" encoding="UTF-8"?>
<!-- Doors and gates, which fill their tile so as to fit a wall that runs either way. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Sprite id="door" palette="base">
    kkkkkkkkkkkkkkkk
    kSssss1Sss1Ssssk
    kss1kkkkkkkk1s1k
    ks1kBB5BB5BBk11k
    kskBBb5Bb5Bbbk1k
    k1kBbb5Bb5Bbbk2k
    kSkIIIIIiiii2k1k
    kskBbb5Bb5Bbbk1k
    kskBbb5Bb5BYyk1k
    k1kBbb5Bb5By3k2k
    kSkBbb5Bb5Bbbk1k
    kskIIIIIiiii2k1k
    kskBbb5Bb5Bbbk1k
    k1kBbb5bb5bb5k2k
    k1k5555555555k2k
    kkkkkkkkkkkkkkkk
  </Sprite>
  <Sprite id="open-door" palette="base">
    kkkkkkkkkkkkkkkk
    kSssss1Sss1Ssssk
    kss1kkkkkkkk1s1k
    ks1kk.......k11k
    kskBbk.......k1k
    k1kBbk.......k2k
    kSkIik.......k1k
    kskBbk.......k1k
    kskBYk.......k1k
    k1kBbk.......k2k
    kSkBbk.......k1k
    kskIik.......k1k
    kskB5k.......k1k
    k1k5k........k2k
    k1kk.........k2k
    kkk..........kkk
  </Sprite>
  <Sprite id="locked-door" palette="base">
    kkkkkkkkkkkkkkkk
    kYyyyyyyyyyyyy3k
    kykkkkkkkkkkkk3k
    kyk.Sk.Sk.Sk.k3k
    kyk.skkkkksk.k3k
    kyIIikSSSskiii3k
    kyk.skSkkskk.k3k
    kyk.kYYYyyyk.k3k
    kyk.kYykkyyk.k3k
    kyk.kYykky3k.k3k
    kyIIkyyyky3kii3k
    kyk.k333333k.k3k
    kyk.skkkkkkk.k3k
    kyk.sk.sk.sk.k3k
    k3k.1k.1k.1k.k3k
    kkk.kk.kk.kk.kkk
  </Sprite>
  <Sprite id="bars" palette="base">
    .kSk.kSk.kSk.kSk
    .kSk.kSk.kSk.kSk
    kkskkkskkkskkksk
    IIsIIIsIIIsIIIsI
    22s222s222s222s2
    kkskkkskkkskkksk
    .ksk.ksk.ksk.ksk
    .ksk.ksk.ksk.ksk
    .ksk.ksk.ksk.ksk
    .ksk.ksk.ksk.ksk
    kkskkkskkkskkksk
    IIsIIIsIIIsIIIsI
    22s222s222s222s2
    kk1kkk1kkk1kkk1k
    .k1k.k1k.k1k.k1k
    .kkk.kkk.kkk.kkk
  </Sprite>
</Content>
