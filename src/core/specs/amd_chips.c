#include "src/core/specs/amd_chips.h"

static const opencl_amd_family terascale2 = {"TeraScale 2", OPENCL_CLASS_AMD_VLIW5, 1, false};
static const opencl_amd_family terascale3 = {"TeraScale 3", OPENCL_CLASS_AMD_VLIW4, 1, false};
static const opencl_amd_family gcn1 = {"GCN 1", OPENCL_CLASS_AMD_GCN | OPENCL_CLASS_AMD_GCN_10, 1, false};
static const opencl_amd_family gcn2 = {"GCN 2", OPENCL_CLASS_AMD_GCN | OPENCL_CLASS_AMD_GCN_11, 1, false};
static const opencl_amd_family gcn3 = {"GCN 3", OPENCL_CLASS_AMD_GCN | OPENCL_CLASS_AMD_GCN_12, 1, false};
static const opencl_amd_family gcn4 = {"GCN 4", OPENCL_CLASS_AMD_GCN | OPENCL_CLASS_AMD_GCN_12, 1, false};
static const opencl_amd_family gcn5 = {"GCN 5", OPENCL_CLASS_AMD_GCN, 1, false};
static const opencl_amd_family cdna1 = {"CDNA 1", 0, 1, false};
static const opencl_amd_family cdna2 = {"CDNA 2", 0, 1, false};
static const opencl_amd_family cdna3 = {"CDNA 3", 0, 2, false};
static const opencl_amd_family cdna4 = {"CDNA 4", 0, 2, false};
static const opencl_amd_family rdna1 = {"RDNA 1", 0, 1, true};
static const opencl_amd_family rdna2 = {"RDNA 2", 0, 1, true};
static const opencl_amd_family rdna3 = {"RDNA 3", 0, 2, true};
static const opencl_amd_family rdna3_5 = {"RDNA 3.5", 0, 2, true};
static const opencl_amd_family rdna4 = {"RDNA 4", 0, 2, true};

/* The first match wins. Targets and code names from gfx900 on: Mesa's amd_family.c and ROCm's clr. Families and FP64
 * rates of discrete chips up to RDNA 2: TechPowerUp. FP64 of gfx1036, gfx1103 and gfx1201: clpeak results, which from
 * RDNA 3 on are half of TechPowerUp's figure. The rest, and the largest CU counts, are model-labelled. */
static const opencl_amd_chip chips[] = {
	{"cedar", &terascale2, 40, 0, 2, false, "park|robson"},
	{"cedar", &terascale2, 40, 0, 2, true, "loveland|palm|wrestler"},
	{"redwood", &terascale2, 80, 0, 5, false, "madison"},
	{"sumo", &terascale2, 80, 0, 5, true, "sumo2|supersumo|beaver creek|winter park"},
	{"juniper", &terascale2, 80, 0, 10, false, "broadway|granville"},
	{"cypress", &terascale2, 80, 16, 20, false, "hemlock"},
	{"caicos", &terascale2, 80, 0, 2, false, "seymour"},
	{"turks", &terascale2, 80, 0, 6, false, "whistler|thames"},
	{"barts", &terascale2, 80, 0, 14, false, "blackcomb"},
	{"cayman", &terascale3, 64, 16, 24, false, "antilles"},
	{"cayman", &terascale3, 64, 0, 6, true, "aruba|devastator|scrapper|trinity|richland"},

	{"gfx600", &gcn1, 64, 16, 32, false, "tahiti|malta"},
	{"gfx601", &gcn1, 64, 4, 20, false, "pitcairn|curacao|trinidad|verde|capeverde"},
	{"gfx602", &gcn1, 64, 4, 6, false, "oland|hainan"},
	{"gfx700", &gcn2, 64, 4, 8, true, "kaveri|spectre|spooky"},
	{"gfx701", &gcn2, 64, 32, 44, false, ""},
	{"gfx702", &gcn2, 64, 8, 44, false, "hawaii|grenada|vesuvius"},
	{"gfx703", &gcn2, 64, 4, 2, true, "kabini|kalindi|mullins|godavari|gfx705"},
	{"gfx704", &gcn2, 64, 4, 14, false, "bonaire|tobago"},
	{"gfx801", &gcn3, 64, 32, 8, true, "carrizo|bristol|wani"},
	{"gfx802", &gcn3, 64, 4, 32, false, "tonga|antigua|amethyst|iceland|topaz|gfx800|gfx805"},
	{"gfx810", &gcn3, 64, 4, 3, true, "stoney"},
	/* Fiji and Polaris share a target, which alone means Polaris; amd.c tells Fiji by its size. */
	{"gfx803", &gcn4, 64, 4, 36, false,
		"ellesmere|baffin|lexa|polaris|polaris 1#|polaris 2[0-3]|polaris 3#|vegam|gfx804"},
	{"gfx803", &gcn3, 64, 4, 64, false, "fiji"},
	{"gfx900", &gcn5, 64, 4, 64, false, "vega 10|gfx901"},
	{"gfx902", &gcn5, 64, 4, 11, true, "raven|picasso|gfx903"},
	{"gfx904", &gcn5, 64, 4, 20, false, "vega 12|gfx905"},
	{"gfx906", &gcn5, 64, 32, 64, false, "vega 20|gfx907"},
	{"gfx909", &gcn5, 64, 4, 11, true, "raven2"},
	{"gfx90c", &gcn5, 64, 4, 8, true, "renoir|lucienne|cezanne|barcelo"},

	{"gfx908", &cdna1, 64, 32, 128, false, "arcturus|mi100"},
	{"gfx90a", &cdna2, 64, 64, 112, false, "aldebaran|mi200"},
	{"gfx942", &cdna3, 64, 64, 320, false, "aqua vanjaram|gfx94[0-1]"},
	{"gfx950", &cdna4, 64, 64, 288, false, ""},

	{"gfx1010", &rdna1, 64, 4, 40, false, "navi 10"},
	{"gfx1011", &rdna1, 64, 4, 40, false, "navi 12"},
	{"gfx1012", &rdna1, 64, 4, 24, false, "navi 14"},
	{"gfx1013", &rdna1, 64, 4, 40, true, "cyan skillfish"},
	{"gfx1030", &rdna2, 64, 4, 80, false, "navi 21|sienna cichlid"},
	{"gfx1031", &rdna2, 64, 4, 40, false, "navi 22|navy flounder"},
	{"gfx1032", &rdna2, 64, 4, 32, false, "navi 23|dimgrey cavefish"},
	{"gfx1033", &rdna2, 64, 4, 8, true, "van gogh"},
	{"gfx1034", &rdna2, 64, 4, 16, false, "navi 24|beige goby"},
	{"gfx1035", &rdna2, 64, 4, 12, true, "rembrandt|yellow carp"},
	{"gfx1036", &rdna2, 64, 4, 2, true, "raphael|mendocino|granite ridge|gfx1037"},
	{"gfx1100", &rdna3, 64, 2, 96, false, "navi 31"},
	{"gfx1101", &rdna3, 64, 2, 60, false, "navi 32"},
	{"gfx1102", &rdna3, 64, 2, 32, false, "navi 33"},
	{"gfx1103", &rdna3, 64, 2, 12, true, "phoenix*|hawk point*"},
	{"gfx1151", &rdna3_5, 64, 2, 40, true, "strix halo"},
	{"gfx1150", &rdna3_5, 64, 2, 16, true, "strix|strix1"},
	{"gfx1152", &rdna3_5, 64, 2, 8, true, "krackan*"},
	{"gfx1153", &rdna3_5, 64, 2, 8, true, "gfx1156"},
	{"gfx1200", &rdna4, 64, 2, 32, false, "navi 44"},
	{"gfx1201", &rdna4, 64, 2, 64, false, "navi 48"},
};

/* For runtimes that give only the product's name, as Apple's does. The first match wins. Model-labelled. */
static const struct {
	const char *chip;
	const char *products;
} products[] = {
	{"tahiti", "hd 79[5-9]0|r9 280|r9 280x|firepro d[5-7]00"},
	{"pitcairn", "hd 78[5-7]0|r9 270|r9 270x|r9 m290*|r9 m370x|firepro d300"},
	{"hawaii", "r9 [2-3]90|r9 [2-3]90x"},
	{"tonga", "r9 285|r9 380|r9 380x|r9 m[2-3]95*"},
	{"fiji", "r9 fury|r9 nano"},
	{"polaris", "rx [4-5][5-9]0|rx 5[5-8]0x|pro [4-5][5-8]#|pro 5[5-8]#x|wx [2-7][1-2]00|vega m"},
	{"vega 20", "vii|vega ii|mi[5-6]0"},
	{"vega 12", "pro vega 16|pro vega 20"},
	{"vega 10", "vega 48|vega 56|vega 64*|vega frontier|wx 8200|wx 9100|mi25"},
	{"gfx908", "mi100"},
	{"gfx90a", "mi210|mi250*"},
	{"gfx942", "mi30#*|mi325*"},
	{"gfx950", "mi35#*"},
	{"navi 12", "pro 5600m|pro v520"},
	{"navi 10", "rx 5[6-7]00*|pro 5700|w5700*"},
	{"navi 14", "rx 5[3-5]00*|pro 5[3-5]00*|w5500*"},
	{"navi 23", "rx 66#0*|rx 6[7-8]00s|w6600*"},
	{"navi 22", "rx 67#0*|rx 68#0m"},
	{"navi 21", "rx 6[8-9]#0|w6[8-9]00*|pro v620"},
	{"navi 24", "rx 6[3-5]#0*|w6[3-5]00*"},
	{"navi 33", "rx 7400|rx 76#0*|rx 7700s|w7[4-6]00"},
	{"navi 32", "rx 7[7-8]00*|w7700|pro v710"},
	{"navi 31", "rx 7900*|w7[8-9]00"},
	{"navi 44", "rx 9060"},
	{"navi 48", "rx 9070|r9[6-7]00*"},
	{"phoenix", "radeon 7[4-8]0m"},
	{"strix", "radeon 8[8-9]0m"},
	{"strix halo", "radeon 80[4-6]#s"},
};

const opencl_amd_chip *opencl_amd_chip_named(const opencl_words *code_names)
{
	for (size_t i = 0; i < OPENCL_COUNT(chips); i++) {
		if (opencl_words_have(code_names, chips[i].target) || opencl_words_have(code_names, chips[i].names)) {
			return &chips[i];
		}
	}
	return NULL;
}

const opencl_amd_chip *opencl_amd_chip_of_product(const opencl_words *product)
{
	for (size_t i = 0; i < OPENCL_COUNT(products); i++) {
		if (opencl_words_have(product, products[i].products)) {
			opencl_words name = opencl_words_of(opencl_string_bytes(products[i].chip));
			return opencl_amd_chip_named(&name);
		}
	}
	return NULL;
}
