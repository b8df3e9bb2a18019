// --input-shape: what follows from the shape that input_shape.h gives an input.
#ifndef GRAFT_TFL_DEPLOY_INPUT_SHAPE_TD
#define GRAFT_TFL_DEPLOY_INPUT_SHAPE_TD

include "tfl/optimize/sizes.td"

// What is returned keeps its type. While these rules run, this op is returned in
// its place, so that it need not.
def TFL_UnpinOp : TFL_PlainOp<"unpin", "Stands for a value whose shape is being refined.",
    (ins AnyType:$input), (outs AnyType:$output), []>;

def TFL_InputShape : RuleSet<"input-shape", "Gives an input a shape, then infers the others and folds their arithmetic."> {
  let inferShapes = 1;
  let quiet = 1;
  let removesWhere = (Not (Every $result, $_op, (Any (IsNone $result), (HasStaticShape $result))));
  let failure = "could not give a static shape";
}

#endif // GRAFT_TFL_DEPLOY_INPUT_SHAPE_TD
