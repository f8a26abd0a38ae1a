import breadBin from "../../../../adventures/sad-place/season/1-the-bread-bin.yaml";
import genuineArticle from "../../../../adventures/sad-place/season/2-genuine-article.yaml";
import otherOne from "../../../../adventures/sad-place/season/3-the-other-one.yaml";
import everythingMustGo from "../../../../adventures/sad-place/season/4-everything-must-go.yaml";
import showHome from "../../../../adventures/sad-place/season/5-the-show-home.yaml";
import twoSugars from "../../../../adventures/sad-place/season/6-two-sugars.yaml";
import season from "../../../../adventures/sad-place/season/season.yaml";

export const SEASON = season;

export const EPISODES = {
  "1-the-bread-bin.yaml": breadBin,
  "2-genuine-article.yaml": genuineArticle,
  "3-the-other-one.yaml": otherOne,
  "4-everything-must-go.yaml": everythingMustGo,
  "5-the-show-home.yaml": showHome,
  "6-two-sugars.yaml": twoSugars,
};
