include "Prelude.td"

def Farm : Dialect { let name = "farm"; let summary = "Animals and their feed"; }

def Season : EnumInfo<Farm, "Season", [Case<"Spring", 0>, Case<"Fall", 3>]>;
def SeasonAttr : AttrDef<Farm, "SeasonAttr", "season"> {
  let parameters = (ins "Season":$value);
  let assemblyFormat = "`<` $value `>`";
}
def Pen : TypeDef<Farm, "PenType", "pen"> {
  let parameters = (ins "::mlir::Type":$animal, Parameter<"unsigned", "1">:$gates);
  let assemblyFormat = "`<` $animal (`,` $gates^)? `>`";
}
def Map : TypeDef<Farm, "VectorType", "map"> { let hasCustomAssemblyFormat = 1; }

def Farm_FeedOp : Op<Farm, "feed", [Pure, AllTypesMatch<["in", "out"]>]> {
  let summary = "feeds <b>all</b> */ \\u000a of them";
  let arguments = (ins Pen:$in, Optional<I8>:$class, Usually<SeasonAttr, "::farm::Season::Fall">:$season,
                       Maybe<ConfinedAttr<Count, "::llvm::cast<::mlir::IntegerAttr>($_self).getInt() >= 2", "at least 2">>:$hash_code);
  let results = (outs Pen:$out);
  let assemblyFormat = "$in (`with` $class^)? (`in` $season^)? $hash_code attr-dict `:` type($in)";
}
def Farm_WeighOp : Op<Farm, "weigh", [Effects<[Effect<"Write">]>,
    TypesMatchWith<"herd", "weight", "::llvm::cast<::mlir::VectorType>($_self).getElementType()">,
    PredTrait<"the herd is a row", "::llvm::cast<::mlir::ShapedType>($herd.getType()).getRank() == 1">]> {
  let arguments = (ins Holding<"::mlir::VectorType", Real>:$herd, Usually<Sizes, "{1, 2}">:$scales);
  let results = (outs Anything:$weight);
  let assemblyFormat = "$herd attr-dict `:` type($herd)";
}
def Farm_NameOp : Op<Farm, "name"> {
  let arguments = (ins TypeConstraint<And<[Neg<Real.predicate>, CPred<"::farm::isTame($_self)">]>, "tame">:$animal, Text:$text);
  let assemblyFormat = "$animal custom<Tag>($text) attr-dict `:` type($animal)";
  let hasVerifier = 1;
}
