// What an op's arguments must be, so that graft-check can make up valid ones:
//
//   let domains = [(PickPermutation $perm, $input), (PickBetween $bits, 2, 16)];
//
// An op has its own `domains`, and those of every function that its result
// shape and its kernel call. The first name is the subject. Of several
// statements about its shape, or about its elements, the first one counts.
// What no statement covers is found by trying until the op verifies and runs.
#ifndef GRAFT_BASE_DOMAINS_TD
#define GRAFT_BASE_DOMAINS_TD

class Domain<string summary_> {
  string summary = summary_;
}

// About the shape of a tensor.
class ShapeDomain<string summary> : Domain<summary>;
def PickShape : ShapeDomain<"`(PickShape $x, 2, 3)` has these sizes, where `?` is any. With none it is a scalar.">;
def PickShapeLike : ShapeDomain<"`(PickShapeLike $x, $y)` has the shape of `$y`.">;
def PickLeading : ShapeDomain<"`(PickLeading $x, $y)` has none, the first or all of the sizes of `$y`.">;
def PickRankBetween : ShapeDomain<"`(PickRankBetween $x, 2, 4)` has one of these ranks.">;
def PickRankLike : ShapeDomain<"`(PickRankLike $x, $y)` has the rank of `$y`.">;
def PickPerChannel : ShapeDomain<"`(PickPerChannel $x)` is a vector with an element for each channel of the result.">;

// About the elements of a tensor, or the value of an attribute.
def PickBetween : Domain<"`(PickBetween $x, 1, 4)` holds numbers in this range.">;
def PickOneOf : Domain<"`(PickOneOf $x, \"a\", \"b\")` is one of these strings or numbers.">;
def PickEquation : Domain<"`(PickEquation $text, $inputs)` is an einsum equation for these tensors.">;
def PickSizes : Domain<"`(PickSizes $list)` is a shape.">;
def PickPermutation : Domain<"`(PickPermutation $list, $x)` has each axis of `$x` once.">;
def PickAxis : Domain<"`(PickAxis $n, $x)` is an axis of `$x`.">;
def PickNewAxis : Domain<"`(PickNewAxis $n, $x)` is a place for one more axis.">;
def PickAxes : Domain<"`(PickAxes $list, $x)` has some axes of `$x`.">;
def PickUnitAxes : Domain<"`(PickUnitAxes $list, $x)` has some axes of size 1.">;
def PickReshape : Domain<"`(PickReshape $list, $x)` is a shape with as many elements, perhaps with a -1.">;
def PickBroadcast : Domain<"`(PickBroadcast $list, $x)` is a shape that `$x` broadcasts to.">;
def PickPlaces : Domain<"`(PickPlaces $list, $x)` has for each axis of `$x` its place in the result, which broadcasts it.">;
def PickMultiples : Domain<"`(PickMultiples $list, $x)` has a small factor for each axis.">;
def PickPads : Domain<"`(PickPads $pads, $x)` has a row of two small numbers for each axis.">;
def PickStarts : Domain<"`(PickStarts $list, $x)` has an index for each axis.">;
def PickExtents : Domain<"`(PickExtents $list, $x, $starts)` has the sizes of a box from there, or -1 for the rest.">;
def PickBounds : Domain<"`(PickBounds $list, $x, $like)` has slice bounds, as many as `$like` if that is given.">;
def PickSteps : Domain<"`(PickSteps $list, $bounds)` has a step other than 0 for each bound.">;
def PickMask : Domain<"`(PickMask $n, $bounds)` has a bit for each bound.">;
def PickParts : Domain<"`(PickParts $list, $x, $axis)` has sizes that add up to that of the axis.">;
def PickIndices : Domain<"`(PickIndices $indices, $x, $axis)` holds indices of the axis.">;
def PickCoordinates : Domain<"`(PickCoordinates $indices, $x)` has rows of indices of the leading axes.">;
def PickWindow : Domain<"`(PickWindow $list, $images)` has a small size for each axis, and 1 for batch and channels.">;
def PickWindowPads : Domain<"`(PickWindowPads $list, $images)` has two small numbers for each axis, and 0 for batch and channels.">;
def PickUpsampling : Domain<"`(PickUpsampling $list, $images, $filter)` is a shape of images from which a convolution could give these.">;

#endif // GRAFT_BASE_DOMAINS_TD
