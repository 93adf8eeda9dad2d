// A dialect that needs no other file, to exercise the TableGen reader and the loader.
#ifndef TRAINING
#define TRAINING
def ins; def outs;
class Dialect { string name = !tolower(NAME); string cppNamespace = "::" # name; }
class Pred;
class CPred<code text> : Pred { code predExpr = text; }
class Or<list<Pred> parts> : Pred { list<Pred> children = parts; }
class TypeConstraint<Pred test, string call = ""> { Pred predicate = test; string builderCall = call; }
class Attr<string kind, string value = ""> {
  Pred predicate = CPred<"isa<" # kind # ">($_self)">;
  string storageType = kind; string defaultValue = value; bit isOptional = 0;
}
class Trait<string name> { string trait = name; }
class AttrOrTypeDef<Dialect owner, string word> {
  Dialect dialect = owner; string mnemonic = word; string cppClassName = NAME; string cppType = NAME;
  dag parameters = (ins "Type":$element, "unsigned":$size);
  string assemblyFormat = "`<` $element `,` $size `>`"; bit hasCustomAssemblyFormat = 0; list<Trait> traits = [];
}
class TypeDef<Dialect owner, string word> : AttrOrTypeDef<owner, word>, TypeConstraint<CPred<"isa<" # NAME # ">($_self)">>;
class PredTrait : Trait<""> { Pred predicate = CPred<"true">; }
class AllTypesMatch<list<string> names> : PredTrait { list<string> values = names; }
class Case<string name, bits<4> number> { string symbol = name; string str = name; int value = number; }
class EnumInfo<list<Case> cases> : Attr<NAME, !head(cases).symbol> {
  string className = NAME; int bitwidth = 32; list<Case> enumerants = cases; string summary = !interleave(!foreach(each, cases, each.str), ", ");
}
class Op<Dialect owner, string word> {
  Dialect opDialect = owner; string opName = word; list<Trait> traits = [Trait<"IsCommutative">, AllTypesMatch<["input", "copy"]>];
  dag arguments; dag results; dag regions = (ins); dag successors = (ins); string assemblyFormat;
  assert !gt(!size(word), 0), "an op has a name";
}

def Toy : Dialect;
def RowType : TypeDef<Toy, "row">;
def Order : EnumInfo<[Case<"up", 0>, Case<"down", 1>]>;
defvar widths = !filter(width, [1, 8, 32], !ne(width, 1));
class Widest { defvar last = widths[1]; int width = !cond(!and(!isa<int>(last), !or(0, 1)): last, true: 0); }
def : Widest;
def Word : TypeConstraint<Or<!foreach(width, widths, CPred<"$_self.isSignlessInteger(" # width # ")">)>, "$_builder.getIntegerType(32)">;
def Floats : TypeConstraint<CPred<[{ isa<VectorType>($_self) && [](Type e) { return e.isF32(); }(cast<ShapedType>($_self).getElementType()) }]>>;
multiclass Ops<list<string> words> {
  foreach word = words in
    def _ # word : Op<Toy, !if(!empty(word), !cast<string>(Toy), word)> {
      let arguments = !con((ins Floats:$input), (ins Attr<"BoolAttr", "false">:$exact, Attr<"StringAttr">:$label, Order:$order));
      let results = (outs Word:$count, RowType:$row, Floats:$copy);
      let assemblyFormat = !foldl("$input", ["$label", "attr-dict"], all, next, all # " " # next) # !subst("%", "$", " `:` type(%input) `,` type(%row)");
    }
}
defm Toy : Ops<["sum", "scan"]>;
#endif
