// What is measured on the page is placed on the element. This picture may be a layer's, or reframed, or a snapshot of
// another shape.
uniform mat4 heroToElement;

vec2 placeOnElement(vec2 uv) {
  return (heroToElement * vec4(uv, 1, 0)).xy;
}
